/** Games that come from a replay. */
import { createGame, createSession, facadeOf } from "../game.ts";
import type { Game, GameOptions, OnProgress } from "../game-shape.ts";
import { COMMANDS } from "../router/methods.ts";
import { grant, type Result } from "../router/refusal.ts";
import { prepare, type Request } from "../router/router.ts";
import type { Session } from "../run/session.ts";
import { Playback } from "./playback.ts";
import { readReplay } from "./reading.ts";
import type { Fork, Verdict } from "./shape.ts";

/** The seed and the pool size are the replay's own. */
export type ReplayOptions = Pick<GameOptions, "engine" | "content">;

const RECORDED = COMMANDS.filter(({ isTransport, replacesRun }) => !isTransport && !replacesRun);
const PROGRESS_TICKS = 100;

function give(session: Session, request: Request): boolean {
  const prepared = prepare(session, RECORDED, request);
  if (prepared.ok) prepared.commit();
  return prepared.ok;
}

/** A game, paused at the replay's start, whose ticks play it. It takes the replay or its file's text. */
export async function openReplay(input: unknown, options: ReplayOptions = {}): Promise<Result<Game>> {
  const read = readReplay(input);
  if (!read.ok) return read;
  const { seed, maxLiveEnemies } = read.value;
  const session = await createSession({ ...options, seed, maxLiveEnemies });
  const playback = new Playback(session, read.value, give);
  const course = playback.courseTo(0, true);
  if (!course.ok) return course;
  playback.setOut(course.value);
  session.playback = playback;
  session.speed = 0;
  return grant(facadeOf(session));
}

/** Plays the whole replay from its start, as far as the first wave that differs. */
export async function verifyReplay(
  input: unknown,
  options: ReplayOptions = {},
  onProgress?: OnProgress,
): Promise<Result<Verdict>> {
  const opened = await openReplay(input, options);
  if (!opened.ok) return opened;
  const game = opened.value;
  const timeline = game.call("replay.timeline");
  if (!timeline.ok) return timeline;
  const { ticks, caveat } = timeline.value;

  let run = game.run();
  for (let before = -1; run.tick > before && !run.playback?.difference; run = game.run()) {
    before = run.tick;
    game.tick();
    if (before % PROGRESS_TICKS === 0) onProgress?.(before / ticks);
  }
  const difference = run.playback?.difference ?? null;
  const fault = difference?.message ?? caveat;
  const message = fault ?? "Every wave plays as recorded.";
  return grant({ verified: fault === null, hash: game.hash(), difference, message });
}

/** A new game that stands where the fork was taken, with the replay so far as its own record. */
export async function takeOver(fork: Fork, options: ReplayOptions = {}): Promise<Result<Game>> {
  const { maxLiveEnemies, save, replay, journal, tick } = fork;
  const game = await createGame({ ...options, seed: save.seed, maxLiveEnemies });
  for (const entry of [{ tick: 0, method: "save.load", params: { save, replay } }, ...journal]) {
    game.tick(Math.max(0, entry.tick - game.run().tick));
    const answer = game.call(entry.method, entry.params);
    if (!answer.ok) return answer;
  }
  game.tick(tick - game.run().tick);
  return grant(game);
}
