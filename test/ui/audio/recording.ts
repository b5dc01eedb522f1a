/** Records what a player would hear of a real game, as the calls that the page makes to its mixer. */
import type { Game } from "../../../host/index.ts";
import { cuesBetween, type CueTrigger } from "../../../ui/audio/cue-triggers.ts";
import { type Soundscape, soundscapeOf } from "../../../ui/audio/soundscape.ts";
import type { Viewport } from "../../../ui/common/viewport.ts";

export interface Moment {
  seconds: number;
  soundscape?: Soundscape;
  cues?: CueTrigger[];
}

const HEARTBEAT_SECONDS = 0.05;

/** The whole of a new village, in a window of 1920 x 1080. */
export const VILLAGE_VIEW: Viewport = { x: 800, y: 450, zoom: 7, width: 1920, height: 1080 };

export function listen(game: Game, view = VILLAGE_VIEW): Soundscape {
  const header = { kind: "density", tick: 0, total: 0, sampling: 1 } as const;
  return soundscapeOf(game.sharedSnapshot(), { ...header, ...game.hordeInPlace().density() }, view);
}

/** Calls `heartbeat` to advance the game, until it returns false. */
export function record(game: Game, heartbeat: (seconds: number) => boolean, view = VILLAGE_VIEW): Moment[] {
  const moments: Moment[] = [{ seconds: 0, soundscape: listen(game, view) }];
  let before = game.sharedSnapshot();
  for (let beat = 1; heartbeat(beat * HEARTBEAT_SECONDS); beat++) {
    const now = game.sharedSnapshot();
    const soundscape = beat % 4 === 0 ? listen(game, view) : undefined;
    moments.push({ seconds: beat * HEARTBEAT_SECONDS, soundscape, cues: cuesBetween(before, now, view) });
    before = now;
  }
  return moments;
}
