import assert from "node:assert/strict";
import { mustCall, editRun, wallRing } from "../../scripts/screenshot/village.ts";
import { FixedPointer, QUICK_MS } from "./fixed-pointer.ts";
import { cell, eventually, type Shell } from "./shell.ts";

const QUERIES =
  /^(room\.join|state\.live|map\.terrain|view\.set|plan\.preview|building\.actions|wave\.routes|.*ping)$/;

export const commandsOf = (shell: Shell) => shell.calls.filter((method) => method && !QUERIES.test(method));

/** Resolves once the page shows the answers to all that it has sent. */
export async function settle(shell: Shell) {
  await shell.player.nextFrame();
  await eventually(() => shell.page.evaluate("window.unanswered.size === 0"));
  await shell.player.nextFrame();
}

/** Keeps the ids of the page's calls that have had no answer yet. A long answer comes in parts, so it is noted once parsed. */
export const COUNT_CALLS = `{
  const unanswered = (window.unanswered = new Set());
  const { send } = WebSocket.prototype;
  const { parse } = JSON;
  JSON.parse = (...text) => {
    const message = parse(...text);
    if (message?.jsonrpc) unanswered.delete(message.id);
    return message;
  };
  WebSocket.prototype.send = function (text) {
    const { id } = parse(text);
    if (id !== undefined) unanswered.add(id);
    send.call(this, text);
  };
}`;

/** Presses one place so many times, each after the page has caught up, and returns the commands that were sent. */
export async function pressOften(shell: Shell, pointer: FixedPointer, times: number, gapMs = QUICK_MS) {
  shell.calls = [];
  for (let press = 0; press < times; press++) {
    await pointer.press(gapMs);
    await settle(shell);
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
