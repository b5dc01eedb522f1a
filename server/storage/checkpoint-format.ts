import { z } from "zod";
import type { Game, Save } from "../../host/index.ts";
import type { Reply } from "../protocol/calls.ts";
import type { RecordFormat } from "./checksummed-records.ts";

/** A run in planning: its save, and its replay so far. The game checks both when it loads them. */
export interface Checkpoint {
  save: Save;
  replay?: unknown;
}

export const CHECKPOINT_FORMAT: RecordFormat<Checkpoint> = {
  schema: z.object({
    save: z.custom<Save>((save) => typeof save === "object" && save !== null),
    replay: z.unknown().optional(),
  }),
  migrations: [],
};

export function checkpointOf(game: Game): Checkpoint {
  const [save, replay] = [game.call("save.export"), game.call("replay.export")];
  if (!save.ok) throw new Error(save.message);
  return { save: save.value, ...(replay.ok && { replay: replay.value }) };
}

/** A replay that the game will not take does not cost the run. */
export function loadCheckpoint<Value>(
  checkpoint: Checkpoint,
  load: (params: Checkpoint) => Reply<Value>,
): Reply<Value> {
  const loaded = load(checkpoint);
  return loaded.ok || !checkpoint.replay ? loaded : load({ save: checkpoint.save });
}
