/** From whatever was handed in as a replay to one of the right shape, or a sentence that says what it is instead. */
import { LIMITS } from "../common/limits.ts";
import { refuse, type Result, succeed } from "../common/result.ts";
import { type FileKind, readFile } from "../formats/read-file.ts";
import {
  type Replay,
  REPLAY_FORMAT,
  REPLAY_VERSION,
  replaySchema,
  type ReplayWave,
} from "../formats/replay.ts";

const REPLAY_FILE: FileKind<Replay> = {
  noun: "replay",
  reason: "invalid_replay",
  format: REPLAY_FORMAT,
  version: REPLAY_VERSION,
  schema: replaySchema,
  maxCharacters: LIMITS.replayCharacters,
};

/** A record outgrows its limit by one checkpoint and one step at most. */
const MAX_WEIGHT = 3 * LIMITS.recordCharacters;

/** It bounds what playing the waves can unpack and carry out. */
const weightOf = (waves: ReplayWave[]): number =>
  waves.reduce((sum, wave) => (sum > MAX_WEIGHT ? sum : sum + JSON.stringify(wave).length), 0);

export function readReplay(input: unknown): Result<Replay> {
  const read = readFile(REPLAY_FILE, input);
  if (!read.ok) return read;
  const { waves } = read.value;
  if (weightOf(waves) > MAX_WEIGHT)
    return refuse("limit_exceeded", "This replay holds more than any game records.");
  const odd = waves.find(({ end }, index) => (end === null) !== (index === waves.length - 1));
  if (!odd) return succeed(read.value);
  const fault = odd.end ? `it is cut short after wave ${odd.wave}` : `wave ${odd.wave} has no end`;
  return refuse("invalid_replay", `The replay is damaged: ${fault}.`);
}
