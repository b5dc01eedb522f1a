/** Games that come from a replay. */
import type { Request } from "./commands/check-command.ts";
import { COMMANDS } from "./commands/registry.ts";
import type { OnProgress } from "./common/progress.ts";
import { type Result, succeed } from "./common/result.ts";
import { readReplay } from "./formats/replay.ts";
import { createGame, createSession, createGameFacade } from "./game.ts";
import type { Game, GameOptions } from "./game-types.ts";
import { prepare } from "./router/router.ts";
import { withHeroesOffStructures } from "./rules/hero-posts.ts";
import { Playback } from "./session/replay-playback.ts";
import { SeekCache } from "./session/replay-seek-cache.ts";
import type { Fork, Verdict } from "./session/replay-types.ts";
import type { Session } from "./session/session.ts";
import { freshRun, isSameRun } from "./state/run.ts";

/** The seed and the pool size are the replay's own. */
export type ReplayOptions = Pick<GameOptions, "engine" | "content" | "tickThreads">;

const RECORDED = COMMANDS.filter(({ isPlaybackControl, replacesRun }) => !isPlaybackControl && !replacesRun);
const PROGRESS_TICKS = 100;

function execute(session: Session, request: Request): boolean {
  const prepared = prepare(session, RECORDED, request);
  if (prepared.ok) prepared.commit();
  return prepared.ok;
}

/** A game, paused at the replay's start, whose ticks play it. It takes the replay or its file's text. */
export async function openReplay(input: unknown, options: ReplayOptions = {}): Promise<Result<Game>> {
  const opened = await openSession(input, options, true);
  return opened.ok ? succeed(createGameFacade(opened.value)) : opened;
}

async function openSession(
  input: unknown,
  options: ReplayOptions,
  maySeek: boolean,
): Promise<Result<Session>> {
  const read = readReplay(input);
  if (!read.ok) return read;
  const { seed, maxLiveEnemies } = read.value;
  const session = await createSession({ ...options, seed, maxLiveEnemies });
  const playback = new Playback(session, read.value, execute, maySeek ? new SeekCache(maxLiveEnemies) : null);
  const plan = playback.planSeek(0, true);
  if (!plan.ok) return plan;
  playback.beginSeek(plan.value);
  session.playback = playback;
  session.setSpeed(0);
  return succeed(session);
}

function isFreshRun({ context }: Session): boolean {
  const fresh = withHeroesOffStructures({ ...context, run: freshRun(context.content, context.run) });
  return isSameRun(context.run, fresh);
}

/** Plays the whole replay from its start, as far as the first wave that differs. */
export async function verifyReplay(
  input: unknown,
  options: ReplayOptions = {},
  onProgress?: OnProgress,
): Promise<Result<Verdict>> {
  const opened = await openSession(input, options, false);
  if (!opened.ok) return opened;
  const beginsAtFreshRun = isFreshRun(opened.value);
  const game = createGameFacade(opened.value);
  const timeline = game.call("replay.timeline");
  if (!timeline.ok) return timeline;
  const { ticks, caveat } = timeline.value;

  let run = game.run();
  const { maxLiveEnemies } = opened.value;
  let poolWasFull = false;
  for (let before = -1; run.tick > before && !run.playback?.difference; run = game.run()) {
    before = run.tick;
    poolWasFull ||= !run.drill && run.queuedEnemies > 0 && run.activeEnemies === maxLiveEnemies;
    game.tick();
    if (before % PROGRESS_TICKS === 0) onProgress?.(before / ticks);
  }
  const difference = run.playback?.difference ?? null;
  const fault = difference?.message ?? caveat;
  const message = fault ?? "Every wave plays as recorded.";
  const { difficulty, omens } = run;
  const [verified, score] = fault === null ? [true, run.score] : [false, null];
  return succeed({
    verified,
    hash: game.hash(),
    difference,
    message,
    score,
    difficulty,
    omens,
    beginsAtFreshRun,
    poolWasFull,
  });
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
  return succeed(game);
}
