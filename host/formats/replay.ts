/** The shape of a replay: a run as a row of waves, each of which can be played from its own checkpoint. */
import { z } from "zod";
import { boundedList, boundedRecord } from "../../content/bounded-schemas.ts";
import { LIMITS } from "../common/limits.ts";
import { cellSchema, idSchema, seedSchema } from "../common/schemas.ts";

export const REPLAY_FORMAT = "endgate-replay";
export const REPLAY_VERSION = 2;

/** What a wave may have been played under that the rest of its replay was not. */
export const SETTINGS = ["rules", "content", "pool"] as const;

/** A full record has fewer: no command takes under 40 characters, and no wave under 250. */
const MAX_COMMANDS = LIMITS.recordCharacters / 40;
const MAX_WAVES = LIMITS.recordCharacters / 250;
const MAX_PARAMS = 16;

const tally = z.int().min(0).max(1e12);
/** JSON, deflated, in base64. */
const packed = z.string().max(LIMITS.recordCharacters);

const command = z.strictObject({
  tick: tally,
  method: idSchema,
  params: boundedRecord(
    idSchema,
    z.union([z.number(), idSchema, boundedList(cellSchema, 0, LIMITS.chainPoints)]),
    MAX_PARAMS,
  ),
  /** The step that an undo or redo takes, if it is from before the checkpoint and has not been taken since. */
  step: packed.optional(),
  /** What version 1 had instead: the save after every undo or redo in a wave that `inheritsUndo`. */
  result: packed.optional(),
});

const waveEnd = z.strictObject({
  tick: tally,
  outcome: z.enum(["cleared", "failed", "abandoned"]),
  killed: tally,
  /** The core's hash on the last tick, which sees what leaves no mark on the run. */
  battleHash: idSchema,
  /** The game's hash once the wave is over. */
  hash: idSchema,
});

/** One attempt: its planning, and then its fight. */
const wave = z.strictObject({
  wave: tally,
  attempt: tally,
  /** The save as planning began. */
  checkpoint: packed,
  /** After a drill, undo can reach back past the checkpoint, which holds no history. */
  inheritsUndo: z.boolean(),
  commands: boundedList(command, 0, MAX_COMMANDS),
  /** Null for the last, which was still being played. */
  end: waveEnd.nullable(),
});

export const replaySchema = z.strictObject({
  format: z.literal(REPLAY_FORMAT),
  version: z.literal([1, REPLAY_VERSION]),
  rules: idSchema,
  content: z.strictObject({ name: idSchema, digest: idSchema }),
  maxLiveEnemies: z.int().min(1).max(LIMITS.liveEnemies),
  seed: seedSchema,
  /** How many of the waves, from the first, were played before the rules, content or pool became these. */
  foreignWaves: tally,
  /** Which of the three changed. Version 1 does not say. */
  foreignIn: boundedList(z.enum(SETTINGS), 0, SETTINGS.length).optional(),
  /** Where the recording stops. */
  tick: tally,
  hash: idSchema,
  waves: boundedList(wave, 1, MAX_WAVES),
});

export type Replay = z.infer<typeof replaySchema>;
export type ReplayWave = z.infer<typeof wave>;
export type ReplayCommand = z.infer<typeof command>;
export type Setting = (typeof SETTINGS)[number];
export type WaveEnd = z.infer<typeof waveEnd>;
