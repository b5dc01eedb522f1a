import assert from "node:assert/strict";
import { stockContentFiles } from "../../host/index.ts";
import { buildFortress, editRun, mustCall, wallRing } from "../../scripts/screenshot/village.ts";
import { writeContent } from "../host/content-folder.ts";
import { scratchFolder } from "../server/cli/endgate.ts";
import { readProbe, UNSHADED_PROBE } from "../ui/gpu-probe.ts";
import { DESKTOP, eventually, Shell } from "../ui/shell.ts";

const NOTE_ANNOUNCEMENTS = `new MutationObserver(() => {
  window.wasWarned ||= document.body.textContent.includes("A wall is about to give way!");
}).observe(document.body, { subtree: true, childList: true })`;

/** So that a whole ring of each kind is drawn. */
function withUnlimitedTraps() {
  const files = stockContentFiles();
  for (const trap of files["structures.json"].traps) delete trap.mostPerZone;
  return files;
}

describe("the shell, under crush, fire and every power", () => {
  const inFolder = scratchFolder();
  const shell = new Shell(() => ["--content", writeContent(inFolder(), withUnlimitedTraps())]);

  shell.it("warns of a wall, stays within 40 draw calls, and credits it all in the report", async () => {
    const { hub } = shell;
    await buildFortress(hub);
    await editRun(hub, { energy: 100_000 });
    for (const [at, { kind }] of shell.game.catalog.traps.entries())
      await mustCall(hub, "building.trap_chain.place", { kind, ...wallRing(46 - at) });
    const { page, player } = await shell.open(DESKTOP, UNSHADED_PROBE);
    await page.evaluate(NOTE_ANNOUNCEMENTS);
    await mustCall(hub, "run.set_speed", { speed: 4 });
    await mustCall(hub, "wave.start_next", { waveSize: 50_000, spawnRate: 512 });
    await hub.until(
      ({ wallPieces, fires }) => fires.length > 0 && wallPieces.some(({ strain }) => strain === 1),
    );
    await eventually(() => page.evaluate("window.wasWarned"));

    await mustCall(hub, "run.set_speed", { speed: 0 });
    await shell.settle();
    await page.keyboard.press("c");
    for (const { characterId, x, y } of shell.game.characters)
      await hub.call("character.power", { characterId, x: x + 8, y });
    await page
      .getByRole("button", { name: /ready in/ })
      .first()
      .waitFor();
    await player.nextFrame();
    const { mostDrawCalls } = await readProbe(page);
    assert.ok(mostDrawCalls <= 40, `${mostDrawCalls} draw calls`);

    await mustCall(hub, "run.set_speed", { speed: 16 });
    await shell.until(({ run }) => run.phase === "planning");
    await page.locator("#map[data-mode=select]").waitFor();
    const { causes, crush } = await mustCall(hub, "wave.report");
    await page.keyboard.press("i");
    const row = page.getByRole("listitem").filter({ has: page.getByText("Fire", { exact: true }) });
    await row.getByText(causes.fire.kills.toLocaleString("en-US"), { exact: true }).waitFor();
    await page
      .getByText(`horde dealt ${Math.round(crush.damageDealt).toLocaleString("en-US")} damage`)
      .waitFor();
  });
});
