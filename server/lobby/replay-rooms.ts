/** The rooms that the lobby makes from replays. */
import { join } from "node:path";
import { type Fork, RULES_VERSION } from "../../host/index.ts";
import type { NewRoomOptions } from "./lobby.ts";
import { writeAtomically } from "../storage/files.ts";
import { Journal } from "../storage/journal.ts";
import { REPLAY_FILE } from "../storage/room-record.ts";

export function replayRoom(replayText: string): NewRoomOptions {
  const writeFiles = (folder: string): void => writeAtomically(join(folder, REPLAY_FILE), replayText);
  return { name: "Replay", temporary: true, writeFiles };
}

/** A lasting room, stored as if it had stopped at the fork. So it opens there, paused. */
export function forkedRoom({ maxLiveEnemies, save, replay, tick, ...fork }: Fork): NewRoomOptions {
  function writeFiles(folder: string): void {
    const journal = new Journal(folder);
    const [checkpoint, entries] = [{ save, replay }, [...fork.journal, { tick }]];
    journal.begin({ sequence: 1, rules: RULES_VERSION, maxLiveEnemies, checkpoint, entries });
    journal.flush();
  }
  return { name: `From wave ${save.currentWave}`, seed: save.seed, writeFiles };
}
