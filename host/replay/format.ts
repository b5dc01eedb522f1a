/** The shape of a replay: a run as a row of waves, each of which can be played from its own checkpoint. */
import { z } from "zod";
import { LIMITS } from "../limits.ts";
import { boundedList, cell, identifier, seed } from "../router/params.ts";

export const REPLAY_FORMAT = "endgate-replay";
export const REPLAY_VERSION = 1;

const tally = z.int().min(0).max(1e12);
/** A save, deflated, in base64. */
const packedSave = z.string();

const command = z.strictObject({
  tick: tally,
  method: identifier,
  params: z.record(identifier, z.union([z.number(), identifier, boundedList(cell, 0, LIMITS.chainPoints)])),
  /** The run after an undo or redo in a wave that `inheritsUndo`. */
  result: packedSave.optional(),
});

const waveEnd = z.strictObject({
  tick: tally,
  outcome: z.enum(["cleared", "failed", "abandoned"]),
  killed: tally,
  /** The core's hash on the last tick, which sees what leaves no mark on the run. */
  battleHash: identifier,
  /** The game's hash once the wave is over. */
  hash: identifier,
});

/** One attempt: its planning, and then its fight. */
const wave = z.strictObject({
  wave: tally,
  attempt: tally,
  /** The run as planning began. */
  checkpoint: packedSave,
  /** After a drill, undo can reach back past the checkpoint, which holds no history. */
  inheritsUndo: z.boolean(),
  commands: z.array(command),
  /** Null for the last, which was still being played. */
  end: waveEnd.nullable(),
});

export const replaySchema = z.strictObject({
  format: z.literal(REPLAY_FORMAT),
  version: z.literal(REPLAY_VERSION),
  rules: identifier,
  content: z.strictObject({ name: identifier, digest: identifier }),
  maxLiveEnemies: z.int().min(1).max(LIMITS.liveEnemies),
  seed,
  /** How many of the waves, from the first, were played before the rules, content or pool became these. */
  foreignWaves: tally,
  /** Where the recording stops. */
  tick: tally,
  hash: identifier,
  waves: z.array(wave).min(1),
});

export type Replay = z.infer<typeof replaySchema>;
export type ReplayWave = z.infer<typeof wave>;
export type ReplayCommand = z.infer<typeof command>;
export type WaveEnd = z.infer<typeof waveEnd>;
