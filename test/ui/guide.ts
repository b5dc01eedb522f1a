import assert from "node:assert/strict";
import type { Point } from "../../server/protocol/index.ts";
import { cell, type Shell } from "./shell.ts";

/** Does the guide's step by mouse, and by hand wherever the guide can show the way. */
export async function takeStep(shell: Shell) {
  const { page, player } = shell;
  await shell.settle();
  const { guidance, relicOffer } = shell.game;
  await shell.panel("Guide").getByText(guidance.title).waitFor();
  // Two steps in a row must not be taken for one double click.
  await page.mouse.move(0, 0);
  const isShown =
    guidance.mapMode !== "select" || ["upgrade_wall", "choose_relic", "repair"].includes(guidance.step);
  await shell.button(isShown ? "Show me" : "Do it for me").click();
  const points = guidance.params?.points as Point[] | undefined;
  const far = points?.[2] ?? points?.[1];
  if (guidance.step === "upgrade_wall") await shell.button(/^Upgrade whole wall/).click();
  else if (guidance.step === "repair") {
    await page.getByRole("button", { name: /^Repair(?! all)/ }).waitFor();
    await shell.button(/^Repair all/).click();
  } else if (guidance.step === "choose_relic")
    await shell.button(new RegExp(`^${relicOffer!.choices[0]!.name}`)).click();
  else if (far) await player.drag(guidance.focus, cell(far.x, far.y));
  else if (isShown) await player.click(guidance.focus);
  await shell.until((game) => game.guidance !== guidance);
}

/** Follows the guide up to the horn, and sounds it. */
export async function planAsGuided(shell: Shell) {
  while (shell.game.guidance.commandId !== "wave.start_next") await takeStep(shell);
  await shell.panel("Guide").getByText(shell.game.guidance.title).waitFor();
  await shell.button(`Start wave ${shell.game.run.currentWave}`).click();
}

export async function seeCleared(shell: Shell, wave: number) {
  await shell.until((game) => game.lastOutcome?.wave === wave);
  assert.equal(shell.game.lastOutcome?.outcome, "cleared");
  await shell.panel("Outcome").getByText(`Wave ${wave} cleared`).waitFor();
  await shell.button("Close the banner").click();
}
