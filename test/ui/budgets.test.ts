import assert from "node:assert/strict";
import { buildFortress, mustCall } from "../../scripts/screenshot/village.ts";
import { writeContent } from "../host/content-folder.ts";
import { scratchFolder } from "../server/cli/endgate.ts";
import { countBytes } from "./count-bytes.ts";
import { GPU_PROBE, readProbe, UNSHADED_PROBE } from "./gpu-probe.ts";
import { hastyContent } from "./hasty-content.ts";
import { DESKTOP, eventually, Shell } from "./shell.ts";

describe("the shell's budgets", () => {
  const inFolder = scratchFolder();
  const shell = new Shell(() => ["--content", writeContent(inFolder(), hastyContent())]);

  shell.it("loads in under 1 MB, terrain included, and then draws nothing while nothing moves", async () => {
    const page = await shell.newPage();
    await page.addInitScript(GPU_PROBE);
    const received = await countBytes(page);
    await shell.player.open(shell.server.url);
    await page.waitForLoadState("networkidle");
    const bytes = received();
    assert.ok(bytes > 300_000 && bytes < 1_000_000, `${bytes} bytes`);

    await shell.settle();
    const { frames } = await readProbe(page);
    for (let frame = 0; frame < 10; frame++) await shell.player.nextFrame();
    assert.equal((await readProbe(page)).frames, frames);
  });

  shell.it("draws 100,000 bodies in at most 40 calls, and as a wash on the minimap", async () => {
    const { hub } = shell;
    await buildFortress(hub);
    await mustCall(hub, "run.set_speed", { speed: 8 });
    await mustCall(hub, "wave.start_next", { waveSize: 120_000, spawnRate: 512 });
    await shell.pauseWhen(({ run }) => run.activeEnemies >= 100_000);
    const { page, player } = await shell.open(DESKTOP, UNSHADED_PROBE);
    await player.lookAt({ x: 800, y: 450 }, 1);
    await eventually(async () => (await readProbe(page)).mostBodies > 10_000);
    const { mostDrawCalls } = await readProbe(page);
    assert.ok(mostDrawCalls <= 40, `${mostDrawCalls} draw calls`);

    const sharesOfMinimap = () =>
      page.locator("[aria-label=Minimap] canvas").evaluate((canvas: HTMLCanvasElement) => {
        const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
        const reds = data.filter(
          (red, at) => at % 4 === 0 && red > data[at + 1]! + 15 && data[at + 1]! < 110,
        );
        return {
          horde: (4 * reds.length) / data.length,
          solid: reds.filter((red) => red === 255).length / reds.length,
        };
      });
    await eventually(async () => (await sharesOfMinimap()).horde > 0.02);
    assert.ok((await sharesOfMinimap()).solid < 0.1);
  });
});
