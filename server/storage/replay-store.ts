/** A temporary room that shows a replay. Its folder holds the replay, and nothing else is stored. */
import { join } from "node:path";
import { type GameOptions, openReplay } from "../../host/index.ts";
import type { Steward } from "../room/dispatch.ts";
import { readIfExists } from "./files.ts";
import type { RoomStore } from "./room-store.ts";
import { REPLAY_FILE } from "../lobby/replay-rooms.ts";

export type Screening = Steward & Pick<RoomStore, "notice" | "close">;

/** Null if the folder is an ordinary room's. */
export async function openScreening(
  folder: string,
  { engine, content }: GameOptions,
): Promise<Screening | null> {
  const text = readIfExists(join(folder, REPLAY_FILE));
  if (text === null) return null;
  const opened = await openReplay(text, { engine, content });
  if (!opened.ok) throw new Error(opened.message);
  const game = opened.value;
  return {
    game,
    notice: null,
    report: undefined,
    previewBackup: () => ({ isKept: false, deletes: [] }),
    commit: (call) => ({ ok: true, value: call.commit() }),
    tick: () => game.tick(),
    close: () => {},
    backups: { list: () => [], read: () => null },
  };
}
