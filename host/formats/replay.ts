/** The shape of a replay: a run as a row of waves, each of which can be played from its own checkpoint. */
import { z } from "zod";
import { boundedList, boundedRecord } from "../../content/bounded-schemas.ts";
import { latestVersion, type Migration, type UncheckedJson } from "../../content/migrations.ts";
import { LIMITS } from "../common/limits.ts";
import { refuse, type Result, succeed } from "../common/result.ts";
import { cellSchema, countSchema, idSchema, seedSchema } from "../common/schemas.ts";
import { type FileFormat, readGameFile } from "./read-game-file.ts";
import { contentIdSchema } from "./save.ts";

/** What a wave may have been played under that the rest of its replay was not. */
export const REPLAY_CONDITIONS = ["rules", "content", "pool"] as const;

const migrations: Migration[] = [
  // Version 1 kept a whole save after each undo. Only its own rules could use that, and they are gone.
  (old) => ({
    ...old,
    foreignIn: old.foreignWaves > 0 ? REPLAY_CONDITIONS : [],
    waves: old.waves.map((wave: UncheckedJson) => ({
      ...wave,
      commands: wave.commands.map((command: UncheckedJson) => {
        if (command.result === undefined) return command;
        return { tick: command.tick, method: command.method, params: command.params };
      }),
    })),
  }),
];

export const REPLAY_HEADING = { format: "endgate-replay", version: latestVersion(migrations) } as const;

/** A full record has fewer: no command takes under 40 characters, and no wave under 250. */
const MAX_COMMANDS = LIMITS.recordCharacters / 40;
const MAX_WAVES = LIMITS.recordCharacters / 250;
const MAX_PARAMS = 16;

/** JSON, deflated, in base64. */
const packed = z.string().max(LIMITS.recordCharacters);

const command = z.strictObject({
  tick: countSchema,
  method: idSchema,
  params: boundedRecord(
    idSchema,
    z.union([z.number(), idSchema, boundedList(cellSchema, 0, LIMITS.chainPoints)]),
    MAX_PARAMS,
  ),
  /** The step that an undo or redo takes, if it is from before the checkpoint and has not been taken since. */
  step: packed.optional(),
});

const waveEnd = z.strictObject({
  tick: countSchema,
  outcome: z.enum(["cleared", "failed", "abandoned"]),
  killed: countSchema,
  /** The core's hash on the last tick, which sees what leaves no mark on the run. */
  battleHash: idSchema,
  /** The game's hash once the wave is over. */
  hash: idSchema,
});

/** One attempt: its planning, and then its fight. */
const wave = z.strictObject({
  wave: countSchema,
  attempt: countSchema,
  /** The save as planning began. */
  checkpoint: packed,
  /** After a drill, undo can reach back past the checkpoint, which holds no history. */
  inheritsUndo: z.boolean(),
  commands: boundedList(command, 0, MAX_COMMANDS),
  /** Null for the last, which was still being played. */
  end: waveEnd.nullable(),
});

const schema = z.strictObject({
  format: z.literal(REPLAY_HEADING.format),
  version: z.literal(REPLAY_HEADING.version),
  rules: idSchema,
  content: contentIdSchema,
  maxLiveEnemies: z.int().min(1).max(LIMITS.liveEnemies),
  seed: seedSchema,
  /** How many of the waves, from the first, were played before the rules, content or pool became these. */
  foreignWaves: countSchema,
  /** Which of the three changed. */
  foreignIn: boundedList(z.enum(REPLAY_CONDITIONS), 0, REPLAY_CONDITIONS.length),
  /** Where the recording stops. */
  tick: countSchema,
  hash: idSchema,
  waves: boundedList(wave, 1, MAX_WAVES),
});

export type Replay = z.infer<typeof schema>;
export type ReplayWave = z.infer<typeof wave>;
export type ReplayCommand = z.infer<typeof command>;
export type ReplayConditionName = (typeof REPLAY_CONDITIONS)[number];
export type WaveEnd = z.infer<typeof waveEnd>;

export const REPLAY_FORMAT: FileFormat<Replay> = {
  noun: "replay",
  schema,
  migrations,
  maxCharacters: LIMITS.replayCharacters,
};

/** A record outgrows its limit by one checkpoint and one step at most. */
const MAX_WEIGHT = 3 * LIMITS.recordCharacters;

/** It bounds what playing the waves can unpack and carry out. */
const weightOf = (waves: ReplayWave[]): number =>
  waves.reduce((sum, wave) => (sum > MAX_WEIGHT ? sum : sum + JSON.stringify(wave).length), 0);

export function readReplay(input: unknown): Result<Replay> {
  const read = readGameFile(REPLAY_FORMAT, input);
  if (!read.ok) return read;
  const { waves } = read.value.contents;
  if (weightOf(waves) > MAX_WEIGHT)
    return refuse("limit_exceeded", "This replay holds more than any game records.");
  const odd = waves.find(({ end }, index) => (end === null) !== (index === waves.length - 1));
  if (!odd) return succeed(read.value.contents);
  const fault = odd.end ? `it is cut short after wave ${odd.wave}` : `wave ${odd.wave} has no end`;
  return refuse("invalid_replay", `The replay is damaged: ${fault}.`);
}
