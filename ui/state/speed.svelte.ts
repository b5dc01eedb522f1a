import type { Speed } from "../../server/protocol/index.ts";
import { command, link } from "./link.svelte.ts";

export const SPEEDS = [1, 2, 4, 8, 16] as const;

/** What a pause returns to. */
let resumeAt = $state<Speed>(1);

export const runningSpeed = (): Speed => link.game.run.speed || resumeAt;

export function setSpeed(speed: Speed): void {
  resumeAt = runningSpeed();
  void link.send(command("run.set_speed", { speed }));
}

export const togglePause = (): void => setSpeed(link.game.run.speed === 0 ? resumeAt : 0);

export const speedUp = (): void => setSpeed(SPEEDS.find((speed) => speed > link.game.run.speed) ?? 16);

export const slowDown = (): void => setSpeed(SPEEDS.findLast((speed) => speed < link.game.run.speed) ?? 0);
