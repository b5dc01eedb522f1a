import assert from "node:assert/strict";
import { mustCall, editRun, wallRing } from "../../scripts/screenshot/village.ts";
import { FixedPointer, QUICK_MS } from "./fixed-pointer.ts";
import { cell, type Shell } from "./shell.ts";

const QUERIES =
  /^(room\.join|state\.live|map\.terrain|view\.set|plan\.preview|building\.actions|wave\.routes|.*ping)$/;

export const commandsOf = async (shell: Shell) =>
  (await shell.calls()).filter((method) => !QUERIES.test(method));

/** Presses one place so many times, each after the page has caught up, and returns the commands that were sent. */
export async function pressOften(shell: Shell, pointer: FixedPointer, times: number, gapMs = QUICK_MS) {
  await shell.forgetCalls();
  for (let press = 0; press < times; press++) {
    if (press > 0) await shell.settle();
    await pointer.press(gapMs);
  }
  return commandsOf(shell);
}

/** A rich village, with a damaged wall and tower, and the Warden down. */
export async function batter(shell: Shell) {
  const { hub } = shell;
  await editRun(hub, { energy: 50_000 });
  await mustCall(hub, "building.wall_chain.place", wallRing(8));
  await mustCall(hub, "building.wall_tower.place", { x: 808, y: 450 });
  const save = JSON.stringify(await mustCall(hub, "save.export"));
  await mustCall(hub, "save.load", {
    save: save.replaceAll('"damage":0,', '"damage":0.5,').replaceAll('"damage":0}', '"damage":0.5}'),
  });
  await shell.downMainHero();
  assert.ok((await shell.until(({ actions }) => actions.repairAll.available)).buildings.length === 1);
}

export const [WALL, TOWER] = [cell(792, 450), cell(808, 450)];
