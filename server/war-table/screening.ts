/** A temporary room that shows a replay. Its folder holds the replay, and nothing else is stored. */
import { join } from "node:path";
import { type GameOptions, openReplay } from "../../host/index.ts";
import type { Steward } from "../room/calls.ts";
import { readIfThere } from "../storage/files.ts";
import type { Keeper } from "../storage/keeper.ts";
import { REPLAY_FILE } from "./rooms.ts";

export type Screening = Steward & Pick<Keeper, "notice" | "close">;

/** Null if the folder is an ordinary room's. */
export async function openScreening(
  folder: string,
  { engine, content }: GameOptions,
): Promise<Screening | null> {
  const text = readIfThere(join(folder, REPLAY_FILE));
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
