import assert from "node:assert/strict";
import { stockContentFiles } from "../../host/index.ts";
import { mustCall, editRun, buildFortress, wallRing } from "../../scripts/screenshot/village.ts";
import { writeContent } from "../host/content-folder.ts";
import { scratchFolder } from "../server/cli/endgate.ts";
import { GPU_PROBE, readProbe, UNSHADED_PROBE } from "./gpu-probe.ts";
import { DESKTOP, eventually, Shell } from "./shell.ts";

const TINY = { viewport: { width: 480, height: 270 } };

/** The stock content, in which a small wave soon meets the first kind of tower and dies. */
function hastyContent() {
  const files = JSON.parse(JSON.stringify(stockContentFiles()));
  for (const goblin of files["goblins.json"].templates) goblin.metersPerSecond = 8;
  Object.assign(files["structures.json"].towers[0].tiers[0].ability, { rangeMeters: 96, damage: 100 });
  return files;
}

describe("the shell's budgets", () => {
  const inFolder = scratchFolder();
  const shell = new Shell(() => ["--content", writeContent(inFolder(), hastyContent())]);

  shell.it("loads in under 1 MB, terrain included, and then draws nothing while nothing moves", async () => {
    const page = await shell.newPage();
    await page.addInitScript(GPU_PROBE);
    let bytes = 0;
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    session.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
    session.on(
      "Network.webSocketFrameReceived",
      ({ response }) => (bytes += Buffer.byteLength(response.payloadData)),
    );
    await shell.player.open(shell.server.url);
    await page.waitForLoadState("networkidle");
    assert.ok(bytes > 300_000 && bytes < 1_000_000, `${bytes} bytes`);

    const { frames } = await readProbe(page);
    for (let frame = 0; frame < 10; frame++) await shell.player.nextFrame();
    assert.equal((await readProbe(page)).frames, frames);
  });

  shell.it("draws 100,000 bodies in at most 40 calls, and as a wash on the minimap", async () => {
    const { hub } = shell;
    await buildFortress(hub);
    await mustCall(hub, "run.set_speed", { speed: 8 });
    await mustCall(hub, "wave.start_next", { waveSize: 120_000, spawnRate: 512 });
    await shell.until(({ run }) => run.activeEnemies >= 100_000);
    await mustCall(hub, "run.set_speed", { speed: 0 });
    const { page, player } = await shell.open(DESKTOP, UNSHADED_PROBE);
    await player.lookAt({ x: 800, y: 450 }, 1);
    await eventually(async () => (await readProbe(page)).mostPoints > 10_000);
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

  shell.it("holds no more GPU objects after ten maps and ten waves than before them", async () => {
    const { hub } = shell;
    const { page, player } = await shell.open(TINY, UNSHADED_PROBE);
    await mustCall(hub, "run.set_speed", { speed: 16 });
    const before = (await readProbe(page)).liveObjects;
    for (let seed = 1; seed <= 10; seed++) {
      await mustCall(hub, "map.regenerate", { seed });
      await editRun(hub, { energy: 5000 });
      // Towers on the border end the wave early.
      await mustCall(hub, "building.wall_chain.place", wallRing(47));
      for (const { x, y } of shell.game.wallPieces.filter((_, at) => at % 32 === 0)) {
        await mustCall(hub, "building.wall_tower.place", { x, y });
      }
      await eventually(() => shell.calls.filter((call) => call === "map.terrain").length > seed);
      await mustCall(hub, "wave.start_next", { waveSize: 12, spawnRate: 12 });
      await shell.until(({ run }) => run.phase === "planning");
      await player.nextFrame();
    }
    assert.ok(before > 0);
    assert.equal((await readProbe(page)).liveObjects, before);
  });
});
