import type { Speed } from "../../server/protocol/index.ts";
import { command, connection } from "./connection.svelte.ts";

export const SPEEDS = [1, 2, 4, 8, 16] as const;

/** What a pause returns to. */
let resumeAt = $state<Speed>(1);
/** The last change that is still on its way. Quick presses step on from it. */
let asked: { speed: Speed } | null = null;

const latest = (): Speed => asked?.speed ?? connection.game.run.chosenSpeed;

export const runningSpeed = (): Speed => connection.game.run.chosenSpeed || resumeAt;

export function setSpeed(speed: Speed): void {
  resumeAt = latest() || resumeAt;
  const change = (asked = { speed });
  void connection.send(command("run.set_speed", change)).then(() => {
    if (asked === change) asked = null;
  });
}

export const togglePause = (): void => setSpeed(latest() === 0 ? resumeAt : 0);

export const speedUp = (): void => setSpeed(SPEEDS.find((speed) => speed > latest()) ?? 16);

export const slowDown = (): void => setSpeed(SPEEDS.findLast((speed) => speed < latest()) ?? 0);
