import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { editRun, mustCall, wallRing } from "../../scripts/screenshot/village.ts";
import { writeContent } from "../host/content-folder.ts";
import { scratchFolder } from "../server/cli/endgate.ts";
import { hastyContent } from "../ui/hasty-content.ts";
import { DESKTOP, eventually, Shell } from "../ui/shell.ts";

const PICTURE_PROBE = readFileSync(new URL("../ui/picture-probe.page.js", import.meta.url), "utf8");
const FULL_SIZE = { ...DESKTOP, deviceScaleFactor: 1 };
const BOSS_HEALTH = [255, 23, 68];
/** Soaked ground. The blood round a single corpse is darker, and does not count. */
const STAIN = [52, 19, 23];

/** The first Tide is too large to send whole. */
function content() {
  const files = hastyContent();
  for (const difficulty of Object.values<{ tideSizes: number[] }>(files["campaign.json"].difficulties))
    difficulty.tideSizes[0] = 300_000;
  return files;
}

describe("the picture of a fight", () => {
  const inFolder = scratchFolder();
  const shell = new Shell(() => ["--content", writeContent(inFolder(), content())]);
  const pixelsOf = (color: number[], tolerance: number) =>
    shell.page.evaluate<number>(`pictureProbe.count([${color}], ${tolerance})`);

  shell.it("keeps a goblin's size up close on a GPU that draws no point over 4 pixels", async () => {
    const { hub } = shell;
    await mustCall(hub, "wave.start_next", { waveSize: 1, spawnRate: 1 });
    await eventually(() => hub.bodies?.count === 1);
    await mustCall(hub, "run.set_speed", { speed: 0 });
    const { page, player } = await shell.open(FULL_SIZE, PICTURE_PROBE);
    await player.lookAt(shell.game.objective, 1);
    await player.lookAt({ x: hub.bodies.x[0], y: hub.bodies.y[0] }, 10);
    await player.lookAt({ x: hub.bodies.x[0], y: hub.bodies.y[0] }, 44);
    // The smallest goblin is most of a metre tall.
    await eventually(async () => (await page.evaluate<number>("pictureProbe.hordeRows")) > 30);
  });

  shell.it("shows the boss of 300,000 with his health, though the page holds only a sample", async () => {
    const { hub } = shell;
    await editRun(hub, { currentWave: 5 });
    await mustCall(hub, "run.set_speed", { speed: 0 });
    const { page, player } = await shell.open(FULL_SIZE, PICTURE_PROBE);
    await player.lookAt(shell.game.objective, 0.6);
    assert.equal(await pixelsOf(BOSS_HEALTH, 2), 0);
    await mustCall(hub, "wave.start_next");
    const [boss] = (await shell.until(({ bosses }) => bosses.length > 0)).bosses;
    await eventually(() => hub.bodies?.sampling > 1);
    await eventually(async () => (await pixelsOf(BOSS_HEALTH, 2)) > 300);
    await page.locator(".labels").getByText(boss.name).waitFor();
  });

  shell.it("shows a player who joins late the wave's dead, and clears them with the wave", async () => {
    const { hub } = shell;
    await editRun(hub, { energy: 100_000 });
    await mustCall(hub, "building.wall_chain.place", wallRing(12));
    for (const { x, y } of shell.game.wallPieces.filter((_, at) => at % 4 === 0))
      await hub.call("building.wall_tower.place", { x, y });
    await mustCall(hub, "run.set_speed", { speed: 16 });
    // They come one at a time, for far longer than the test lasts.
    await mustCall(hub, "wave.start_next", { waveSize: 100_000, spawnRate: 1 });
    await shell.until(({ run }) => run.killedEnemies > 1000);
    await mustCall(hub, "run.set_speed", { speed: 0 });
    const { player } = await shell.open(FULL_SIZE, PICTURE_PROBE);
    await player.lookAt(shell.game.objective, 2.5);
    await eventually(async () => (await pixelsOf(STAIN, 4)) > 300);
    await hub.call(shell.game.actions.abandonDrill.method);
    await eventually(async () => (await pixelsOf(STAIN, 4)) < 100);
  });
});
