/** A temporary room that shows a replay. Its folder holds the replay, and nothing else is stored. */
import { join } from "node:path";
import { type GameOptions, openReplay } from "../../host/index.ts";
import { success } from "../protocol/calls.ts";
import { readIfExists } from "./files.ts";
import { REPLAY_FILE } from "./room-record.ts";
import type { GameStore } from "./room-store.ts";

/** Null if the folder is an ordinary room's. */
export async function openReplayStore(
  folder: string,
  { engine, content, tickThreads }: GameOptions,
): Promise<GameStore | null> {
  const text = readIfExists(join(folder, REPLAY_FILE));
  if (text === null) return null;
  const opened = await openReplay(text, { engine, content, tickThreads });
  if (!opened.ok) throw new Error(opened.message);
  const game = opened.value;
  return {
    game,
    notice: null,
    report: undefined,
    previewBackup: () => ({ isKept: false, deletes: [] }),
    commit: (call) => success(call.commit()),
    tick: () => game.tick(),
    close: () => {},
    backups: { list: () => [], read: () => null },
  };
}
