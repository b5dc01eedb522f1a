import { z } from "zod";
import { checkContent, type ContentSource, describeProblem } from "../content/check.ts";
import type { Content, ContentFiles } from "../content/files.ts";
import { entryAt } from "../content/lookup.ts";
import { isWholeContent } from "../content/mods.ts";
import { stockContentFiles } from "../content/stock.ts";
import { pathText, validate } from "../content/validation.ts";
import { reserveSpareCore } from "./battle/spare-core.ts";
import { findOperation, replayRefusal } from "./commands/check-command.ts";
import { COMMANDS } from "./commands/registry.ts";
import { LIMITS } from "./common/limits.ts";
import { deepCopy } from "./common/plain-data.ts";
import { type Refusal, succeed } from "./common/result.ts";
import { seedSchema } from "./common/schemas.ts";
import { CoreLimit, createCore } from "./engine/index.ts";
import { ENGINES } from "./engine/specs.ts";
import type { Game, GameOptions } from "./game-types.ts";
import { FINE_WINDOW, MAP } from "./map/dimensions.ts";
import { OPERATIONS } from "./router/operations.ts";
import { prepare, type Prepared } from "./router/router.ts";
import { resumeFrom, takeResumePoint } from "./session/resume-point.ts";
import { checkOmens } from "./rules/campaign.ts";
import { nextWave, waveSizeOf } from "./rules/wave-director.ts";
import { Session } from "./session/session.ts";
import { DEFAULT_DIFFICULTY, runSetupSchema } from "./state/run-setup.ts";
import { MAX_BUILDINGS } from "./state/village-schema.ts";
import { buildSnapshot, runView } from "./views/snapshot.ts";

const gameOptions = z.strictObject({
  seed: seedSchema.default(1),
  difficulty: runSetupSchema.shape.difficulty.default(DEFAULT_DIFFICULTY),
  omens: runSetupSchema.shape.omens.default([]),
  engine: z.enum(ENGINES).default("wasm-simd"),
  maxLiveEnemies: z.int().min(1).max(LIMITS.liveEnemies).default(128),
  tickThreads: z.int().min(1).max(CoreLimit.Threads).default(1),
  content: z
    .custom<ContentSource>(
      (it) => typeof it === "object" && it !== null,
      "expected an object of files, or a list of mods",
    )
    .default(stockContentFiles),
});

/** A game in planning for wave 1. Rejects with a sentence if an option or the content is wrong. */
export async function createGame(options: GameOptions = {}): Promise<Game> {
  return createGameFacade(await createSession(options));
}

export async function createSession(options: GameOptions): Promise<Session> {
  const parsed = validate(gameOptions, options);
  if (!parsed.ok) {
    const { path, expected } = entryAt(parsed.faults, 0);
    throw new RangeError(`Bad ${pathText(path) || "options"} for a game: ${expected}.`);
  }
  const { engine, maxLiveEnemies, tickThreads, seed, difficulty } = parsed.value;
  const content = contentFrom(parsed.value.content);
  const omens = checkOmens(content, parsed.value.omens);
  if (!omens.ok) throw new RangeError(`Bad omens for a game. ${omens.message}`);
  const world = {
    engine,
    width: MAP.width,
    height: MAP.height,
    window: FINE_WINDOW,
    maxLiveEnemies,
    maxStructures: 1 + LIMITS.wallCells + LIMITS.towers + MAX_BUILDINGS + LIMITS.traps,
    maxPolicies: content.goblins.movements.length,
  };
  const [core, spareCore] = await Promise.all([
    createCore({ ...world, tickThreads }),
    reserveSpareCore(world),
  ]);
  return Session.begin(content, core, spareCore, maxLiveEnemies, { seed, difficulty, omens: omens.value });
}

function contentFrom(source: ContentSource): Content {
  const checked = checkContent(source);
  if (checked.ok) return checked.content;
  const lines = ["The content is not valid.", ...checked.problems.map(describeProblem)];
  if (!Array.isArray(source) && !isWholeContent(source as ContentFiles))
    lines.push("If it holds only changes to the stock content, give it in a list: content: [mod].");
  throw new RangeError(lines.join("\n"));
}

export function createGameFacade(session: Session): Game {
  // The result's type comes from the overload of `Game` that the caller picks.
  const check = (method: string, params?: unknown): Prepared<never> | Refusal =>
    replayRefusal(session, findOperation(COMMANDS, method)) ??
    (prepare(session, OPERATIONS, { method, params }) as Prepared<never> | Refusal);
  return {
    engine: session.core.engine,
    get speed() {
      return session.playback?.stepsToSeek || session.speed;
    },
    prepare: check,
    call(method: string, params?: unknown) {
      const prepared = check(method, params);
      return prepared.ok ? succeed(prepared.commit()) : prepared;
    },
    tick(ticks = 1) {
      if (!Number.isSafeInteger(ticks) || ticks < 0)
        throw new RangeError("Ticks must be a whole number, 0 or more.");
      for (let left = ticks; left > 0; left--) {
        if (session.playback) session.playback.step();
        else if (!session.isIdle) session.advance();
        else {
          // A journal or a fork may ask for any length of it.
          session.tick += left - 1;
          return session.advance();
        }
      }
    },
    setTickThreads: (threads) => session.core.setTickThreads(threads),
    snapshot: () => deepCopy(buildSnapshot(session)),
    sharedSnapshot: () => buildSnapshot(session),
    run: () => runView(session),
    nextWaveSize: () => waveSizeOf(nextWave(session.context)),
    enemies: () => session.core.bodies(),
    hordeInPlace: () => session.core.hordeInPlace(),
    hash: () => session.hash(),
    clone() {
      if (session.playback)
        throw new Error('An opened replay cannot be cloned. Pass its "replay.fork" to takeOver instead.');
      return createGameFacade(session.clone());
    },
    resumePoint: () => takeResumePoint(session),
    resume: (point) => !session.playback && resumeFrom(session, point),
  };
}
