import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { TICKS_PER_SECOND } from "../../host/engine/index.ts";
import { createGame } from "../../host/index.ts";
import { mustCall, editRun, wallRing } from "../../scripts/screenshot/village.ts";
import { connect } from "../../server/protocol/index.ts";
import { writeContent } from "../host/content-folder.ts";
import { must, playWave } from "../host/play.ts";
import { provingGround } from "../host/proving-ground.ts";
import { scratchFolder } from "../server/cli/endgate.ts";
import { layoutFaults, seriousFaults } from "../ui/audit.ts";
import { GPU_PROBE } from "../ui/gpu-probe.ts";
import { cell, DESKTOP, eventually, PHONE, SEED, Shell } from "../ui/shell.ts";

const POOL = 256;
const content = provingGround();
content["economy.json"].endgateHp = 300;
for (const goblin of content["goblins.json"].templates) goblin.fears = `What a ${goblin.id} fears`;

/** A first wave won, and then three losses behind a bare wall. */
async function stuckRun() {
  const game = await createGame({ content, seed: SEED, maxLiveEnemies: POOL });
  assert.equal(playWave(game).outcome, "cleared");
  must(game, "character.move_to", { characterId: "main", x: 845, y: 495 });
  must(game, "building.wall_chain.place", wallRing(6));
  for (let loss = 0; loss < 3; loss++) assert.equal(playWave(game).outcome, "failed");
  return { save: must(game, "save.export"), replay: must(game, "replay.export") };
}

describe("the war table in the shell", () => {
  const inFolder = scratchFolder();
  const shell = new Shell(() => [
    "--max-live-enemies",
    String(POOL),
    "--content",
    writeContent(inFolder(), content),
  ]);
  let stuck;
  before(async () => (stuck = await stuckRun()));

  const audit = async () => {
    await shell.settle();
    assert.deepEqual(await layoutFaults(shell.page), []);
    assert.deepEqual(await seriousFaults(shell.page), []);
  };
  const slider = () => shell.page.getByRole("slider", { name: "Timeline" });
  const shownAt = (words: RegExp) => shell.panel("Replay").getByText(words).waitFor();
  async function finishWinding() {
    await shell.settle();
    await shell.page.getByText("Winding").waitFor({ state: "detached" });
  }

  shell.it("by mouse shows routes as a wall is dragged, and rehearses the wave", async () => {
    await editRun(shell.hub, { scoutingLevel: 1, energy: 5000 });
    const { page, player } = await shell.open(DESKTOP, GPU_PROBE);
    const ground = () => page.screenshot({ clip: { x: 400, y: 200, width: 220, height: 180 } });
    await page.getByText("The likely routes break no wall.").waitFor();
    await player.nextFrame();
    const withRoutes = await ground();
    await page.keyboard.press("o");
    await eventually(async () => !withRoutes.equals(await ground()));
    await shell.button("Routes").click();

    await shell.button("Wall").click();
    await shell.button("Ring").click();
    await player.drag(cell(790, 440), cell(810, 460), { release: false });
    await page.getByText("The likely routes break your walls in").waitFor();
    await shell.settle();
    assert.deepEqual(shell.game.wallPieces, []);
    await page.mouse.up();
    await shell.until(({ wallPieces }) => wallPieces.length > 0);

    await shell.button("Rehearse").click({ force: true });
    await page.getByText("A rehearsal needs the whole plan").waitFor();
    await editRun(shell.hub, { scoutingLevel: 3 });
    await shell.settle();
    // Or the two presses of Rehearse could be one double click.
    await page.mouse.move(0, 0);
    // Or the rehearsal could be over before it is cancelled.
    await page.evaluate("wire.hold()");
    await shell.button("Rehearse").click();
    await shell.button("Cancel").click();
    await page.evaluate("wire.release()");
    assert.ok((await shell.calls()).includes("rehearsal.cancel"));
    await shell.button("Rehearse").click();
    const { killed } = await mustCall(shell.hub, "wave.rehearse");
    await shell
      .panel("Rehearsal")
      .getByText(new RegExp(`^${killed}\\s*slain$`))
      .first()
      .waitFor();
    await mustCall(shell.hub, "building.wall_tower.place", { x: 790, y: 440 });
    await shell.button(/Rehearse again/).click();
    await page.getByText("of battle").waitFor();
    const { zoneX, zoneY } = shell.game.zones.find(({ state }) => state === "purchasable");
    await mustCall(shell.hub, "village.zone.purchase", { zoneX, zoneY });
    await shell.button(/Rehearse again/).waitFor();
    await audit();
  });

  shell.it("by touch reports on a loss, goes back a wave, scrubs, and takes over in a new room", async () => {
    const { hub } = shell;
    // Time that passes in planning would lengthen the replay, and move what lies under the slider's middle.
    await mustCall(hub, "save.load", stuck);
    await mustCall(hub, "run.set_speed", { speed: 0 });
    const { page, player } = await shell.open(PHONE);
    await mustCall(hub, "wave.start_next");
    await mustCall(hub, "run.set_speed", { speed: 16 });
    await shell.pauseWhen(({ run }) => run.phase === "planning");
    await shell.button("See why").waitFor();
    await shell.button("Go back to an earlier wave").waitFor();
    await shell.settle();
    assert.deepEqual(await layoutFaults(page), []);
    await shell.button("See why").tap();
    const { goblins } = await mustCall(hub, "wave.report");
    const { templateId } = goblins.find(({ damageDealt }) => damageDealt.objective > 0);
    await shell.panel("Wave 2, attempt 4").getByText(`Fears: What a ${templateId} fears`).waitFor();
    await shell.button("Damage").tap();
    await shell.button(/First breach/).tap();
    await shell.settle();
    const { firstBreach } = await mustCall(hub, "wave.report");
    const [{ x, y }, sheet] = [
      await player.pixelOf(firstBreach),
      await shell.panel("Wave 2, attempt 4").boundingBox(),
    ];
    assert.ok(Math.abs(x - PHONE.viewport.width / 2) < 20 && y > 150 && y < sheet.y);
    await audit();

    await shell.button("Scouts and drills").tap();
    await shell.button("Go back to an earlier wave").tap();
    await shownAt(/^Wave 1: planning/);
    await slider().tap();
    await shownAt(/^Wave 2/);
    await audit();
    await finishWinding();
    await shell.button("Previous wave").tap();
    await shownAt(/^Wave 2.*planning/);
    await shell.button("Take over from here").tap();
    await shell.panel("Tools").waitFor();
    const heir = await connect(page.url() + new URL(shell.server.url).hash);
    heir.close();
    assert.ok(heir.snapshot.run.waveAttempt < 4 && heir.snapshot.run.playback === null);
    assert.equal(shell.game.run.waveAttempt, 5);
  });

  shell.it("by keyboard opens a downloaded replay, plays it, steps through it and returns", async () => {
    await mustCall(shell.hub, "save.load", stuck);
    const { page } = await shell.open();
    await shell.button("Menu").press("Enter");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      shell.button("Download the replay").press("Enter"),
    ]);
    const buffer = await readFile(await download.path());
    await shell.button("Menu").press("Enter");
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "run.json", mimeType: "application/json", buffer });
    await shownAt(/^Wave 1: planning/);

    assert.equal(await shell.button(/Start wave|Send scouts/).count(), 0);

    await page.keyboard.press("PageDown");
    await shownAt(/^Wave 2: planning/);
    await finishWinding();
    await page.keyboard.press("i");
    await shell.panel("Wave 1").getByText("The Endgate held").waitFor();
    await slider().press("ArrowRight");
    await shownAt(/^Wave 2: 0:03 of/);
    await finishWinding();
    const shownTick = async () => Number(await slider().inputValue());
    const pausedAt = await shownTick();
    await page.keyboard.press("Space");
    await eventually(async () => (await shownTick()) >= pausedAt + TICKS_PER_SECOND);
    await slider().press("End");
    await shownAt(/^Wave 2, attempt 4: planning/);
    await shell.button("Back to the game").press("Enter");
    await shell.button("Retry wave 2").waitFor();
  });
});
