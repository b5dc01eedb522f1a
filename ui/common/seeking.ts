import type { Snapshot } from "../../server/protocol/index.ts";

/** Whether a replay is jumping between the two, so that what differs did not just happen. */
export function isSeekBetween(before: Snapshot, now: Snapshot): boolean {
  return [before, now].some(({ run }) => run.playback?.seekingTick);
}
