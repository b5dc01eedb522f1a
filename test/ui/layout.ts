import assert from "node:assert/strict";
import { editRun, mustCall, wallRing } from "../../scripts/screenshot/village.ts";
import { boxesOf, layoutFaults, seriousFaults } from "./audit.ts";
import { PHONE, Shell } from "./shell.ts";

type Windows = { width: number; height: number }[];

export const PHONES: Windows = [{ width: 844, height: 390 }, PHONE.viewport];
export const HANDHELDS: Windows = [{ width: 1024, height: 768 }, ...PHONES];

/** Checks the open page in all the windows. */
export function checker(shell: Shell, options: object, windows: Windows) {
  const { page } = shell;
  return async (state: string, audit = false) => {
    // It starts in the window that it has, which saves a resize.
    const inOrder = page.viewportSize()!.width === windows[0]!.width ? windows : windows.toReversed();
    for (const viewport of inOrder) {
      await page.setViewportSize(viewport);
      await shell.settle();
      const faults = await layoutFaults(page);
      assert.deepEqual(faults, [], `${state}, ${viewport.width} wide: ${faults}`);
      if (audit && viewport === windows.at(-1)) assert.deepEqual(await seriousFaults(page), [], state);
      if (state !== "at first" || options === PHONE) continue;
      const covered = (await boxesOf(page, ".hud .panel")).reduce(
        (sum, box) => sum + box.width * box.height,
        0,
      );
      const share = covered / (viewport.width * viewport.height);
      assert.ok(share < 1 / 4, `Panels cover ${share} of a window ${viewport.width} wide.`);
    }
  };
}

/** Walks through every panel, and checks each in all the windows. */
export async function checkLayouts(shell: Shell, options: object, windows: Windows) {
  const { hub } = shell;
  await editRun(hub, { energy: 123_456 });
  for (const { characterId } of shell.game.characters.slice(1))
    await mustCall(hub, "character.unlock", { characterId });
  for (let level = 0; level < 3; level++) await mustCall(hub, "scouting.upgrade");
  await mustCall(hub, "building.wall_chain.place", wallRing(8));
  const { page, player } = await shell.open({ ...options, viewport: windows.at(-1) });
  const check = checker(shell, options, windows);

  await check("at first", true);
  for (const key of ["f", "x", "b", "l", "u", "h"]) {
    await page.keyboard.press(key);
    await check(`after the key ${key}`, key === "b" || key === "h");
  }
  await page.keyboard.press("Escape");
  await player.click({ x: 792.5, y: 442.5 });
  await page.getByRole("button", { name: "Upgrade whole wall" }).waitFor();
  await check("with a wall selected");
  await page.keyboard.press("Escape");
  for (const name of ["Menu", "Bestiary"]) {
    await shell.button(name).last().dispatchEvent("click");
    await check(`in the ${name}`, true);
  }
  await page.keyboard.press("Escape");

  await mustCall(hub, "run.set_speed", { speed: 0 });
  await mustCall(hub, "wave.start_next", { waveSize: 5000, spawnRate: 512 });
  await shell.panel("Command").getByText("Coming").waitFor();
  await check("in a drill", true);
  await page.keyboard.press("c");
  await check("aiming a power");
  await mustCall(hub, "run.set_speed", { speed: 16 });
  await shell.panel("Outcome").waitFor();
  await check("after a loss", true);
  await page.keyboard.press("h");
  await check("after a loss, with the heroes open");
}

/** The same for the campaign's screens, at their fullest. */
export async function checkCampaignLayouts(shell: Shell, options: object, windows: Windows) {
  const { hub } = shell;
  await mustCall(hub, "run.start", { omens: shell.game.campaign.omens.map(({ id }) => id) });
  await editRun(hub, { energy: 123_456, currentWave: 5 });
  for (let level = 0; level < 3; level++) await mustCall(hub, "scouting.upgrade");
  await mustCall(hub, "building.wall_chain.place", wallRing(8));
  await mustCall(hub, "building.wall_tower.place", { x: 808, y: 450, kind: "frost" });
  await mustCall(hub, "building.upgrade", { buildingId: shell.game.buildings[0]!.buildingId });
  await mustCall(hub, "run.set_speed", { speed: 0 });
  const { page, player } = await shell.open({ ...options, viewport: windows.at(-1) });
  const check = checker(shell, options, windows);

  await check("before a Tide", true);
  for (const key of "tek") {
    await page.keyboard.press(key);
    await check(`before a Tide, after the key ${key}`, key !== "t");
    if (key !== "k") await page.keyboard.press("Escape");
  }
  for (const name of ["Summary", "New run"]) {
    await shell.button(name).dispatchEvent("click");
    await check(`in the dialog ${name}`, true);
  }
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await player.lookAt({ x: 808, y: 450 }, 12);
  await player.click({ x: 808.5, y: 450.5 });
  await page.getByText("Upgrade it to one of these").waitFor();
  await check("with a tower's forks", true);
  await page.keyboard.press("Escape");

  await mustCall(hub, "wave.start_next");
  await page.getByRole("meter", { name: "Boss's health" }).waitFor();
  await check("in a Tide", true);
  await page.keyboard.press("c");
  await check("aiming a power in a Tide");
  await page.keyboard.press("h");
  await check("in a Tide, with the heroes open");
  await page.keyboard.press("Escape");
  await mustCall(hub, "run.set_speed", { speed: 16 });
  await shell.panel("Outcome").waitFor();
  await check("after a lost Tide", true);
}
