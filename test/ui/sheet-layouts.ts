// The screens that the walks in layout.ts do not reach, on a phone.
import { editRun, mustCall, wallRing } from "../../scripts/screenshot/village.ts";
import { checker } from "./layout.ts";
import { cell, PHONE, type Shell } from "./shell.ts";

type Windows = Parameters<typeof checker>[2];

/** Clears the planned wave behind a ring of towers, which gives the run a score and a report. */
export async function winWave(shell: Shell) {
  const { hub } = shell;
  await editRun(hub, { energy: 50_000 });
  await mustCall(hub, "building.wall_chain.place", wallRing(8));
  for (const [x, y] of [
    [792, 450],
    [808, 450],
    [800, 442],
    [800, 458],
  ])
    await mustCall(hub, "building.wall_tower.place", { x, y });
  await mustCall(hub, "run.set_speed", { speed: 16 });
  await mustCall(hub, "wave.start_next");
  await shell.until(({ run }) => run.score > 0);
  await mustCall(hub, "run.set_speed", { speed: 1 });
}

/** The window changes its shape between presses, so they are not aimed. */
const presser = (shell: Shell) => (name: string | RegExp) => shell.button(name).last().dispatchEvent("click");

export async function checkDialogLayouts(shell: Shell, windows: Windows) {
  await winWave(shell);
  const { page } = await shell.openTitle(PHONE);
  const [check, press] = [checker(shell, PHONE, windows), presser(shell)];
  const checkDialog = async (name: string | RegExp, awaited: string | RegExp) => {
    await press(name);
    await page.locator("dialog").last().getByText(awaited).first().waitFor();
    await check(`in the dialog behind ${name}`, true);
  };

  await check("on the title screen", true);
  for (const [name, awaited] of [
    ["Play with friends", "You are here"],
    ["Practice drills", "10,000"],
    ["Best runs", "1 wave held"],
    ["New run", "Omens"],
    ["Start the run", "ends here"],
  ] as const)
    await checkDialog(name, awaited);
  await press("Keep playing");
  await checkDialog("Settings", "Music");
  await checkDialog("Change the keys", "Pinch");
  await page.keyboard.press("Escape");
  await press(/^Continue/);
  await mustCall(shell.hub, "run.start");
  await shell.settle();
  await press("Menu");
  await checkDialog("Earlier runs", /^Wave 2/);
}

export async function checkSheetLayouts(shell: Shell, windows: Windows) {
  const { hub } = shell;
  await winWave(shell);
  for (const { characterId } of shell.game.characters.slice(1))
    await mustCall(hub, "character.unlock", { characterId });
  await mustCall(hub, "building.trap.place", { x: 815, y: 435, kind: "spikes" });
  const { page, player } = await shell.open(PHONE);
  const [check, press] = [checker(shell, PHONE, windows), presser(shell)];

  await press("Scouts and drills");
  for (let level = 0; level < 3; level++) {
    await check(`with the scouts' report at level ${level}`);
    await mustCall(hub, "scouting.upgrade");
    await page
      .getByRole("button", {
        name: shell.game.actions.scout.price
          ? new RegExp(`^Send scouts ${shell.game.actions.scout.price}`)
          : "Fully scouted",
      })
      .waitFor();
  }
  await check("with the scouts' whole report", true);
  for (const name of ["Report", "Rehearse"]) {
    await press(name);
    await page.getByRole("heading", { name: "Defenders" }).waitFor();
    await check(`in the sheet ${name}`, true);
    await press("Scouts and drills");
  }
  await page.keyboard.press("Escape");

  await player.lookAt(cell(815, 435), 12);
  await player.tap(cell(815, 435));
  await shell
    .button(/^Salvage/)
    .first()
    .waitFor();
  await check("with a trap selected");
  await page.keyboard.press("t");
  await player.lookAt(cell(808, 445), 12);
  await player.tap(cell(808, 445));
  await shell.button(/^Confirm \d/).waitFor();
  await check("with a tower to confirm");
  await page.keyboard.press("Escape");

  await shell.downMainHero();
  await mustCall(hub, "run.set_speed", { speed: 0 });
  await mustCall(hub, "wave.start_next");
  await shell.panel("Command").getByText("Coming").waitFor();
  await shell.panel("The Endgate").getByText("is down.").waitFor();
  await check("in a fight, with the main hero down", true);

  await page.keyboard.press("y");
  await shell.panel("Replay").waitFor();
  await check("in a replay", true);
}
