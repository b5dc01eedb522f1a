import type { EngineName } from "../../../host/engine/index.ts";
import { createGame, type Game, type GameOptions, type Result } from "../../../host/index.ts";
import { UserError } from "../../common/user-error.ts";
import { saveDigestOf } from "./settings.ts";
import { timeTicks, type Timing } from "./time-ticks.ts";

export interface WaveJob extends Pick<GameOptions, "content"> {
  engine: EngineName;
  tickThreads: number;
  waveSize: number;
  /** The planned wave's unless given. */
  spawnRate?: number;
  maxLiveEnemies: number;
  seed: number;
  warmUpTicks: number;
  /** The village to attack, which brings its own seed; a fresh one unless given. */
  save?: { path: string; text: string };
}

export interface WaveResult
  extends Pick<WaveJob, "engine" | "tickThreads" | "waveSize" | "maxLiveEnemies" | "seed">, Timing {
  spawnRate: number | null;
  /** Null for a fresh village. */
  saveDigest: string | null;
  outcome: "cleared" | "failed";
  hash: string;
  /** The most bodies alive after any tick. */
  liveMax: number;
  kills: number;
}

function assertOk(result: Result<unknown>, attempt: string): void {
  if (!result.ok) throw new UserError(`Cannot ${attempt}. ${result.message}`);
}

/** A pending retry would replace the drill, whatever size is asked for. */
function loadVillage(game: Game, { path, text }: { path: string; text: string }): void {
  assertOk(game.call("save.load", { save: text }), `load ${path}`);
  if (game.run().drill) assertOk(game.call("wave.abandon_drill"), `drop the drill in ${path}`);
  if (game.run().retry) {
    throw new UserError(
      `Cannot drill ${path}: its next wave is a retry, so use a save from before or after it.`,
    );
  }
}

/** A drill follows the planned wave only at full scouting, and whoever runs this tool may know it. */
function scoutFully(game: Game): void {
  const save = game.call("save.export");
  assertOk(
    save.ok ? game.call("save.load", { save: { ...save.value, scoutingLevel: 3 } }) : save,
    "scout the wave",
  );
}

export async function runWave(job: WaveJob, onProgress: (share: number) => void): Promise<WaveResult> {
  const { engine, tickThreads, waveSize, spawnRate, maxLiveEnemies, content } = job;
  const game = await createGame({ seed: job.seed, engine, tickThreads, maxLiveEnemies, content });
  if (job.save) loadVillage(game, job.save);
  scoutFully(game);
  assertOk(game.call("wave.start_next", { waveSize, spawnRate }), "start the drill");

  let liveMax = 0;
  const afterTick = (): number => {
    const run = game.run();
    liveMax = Math.max(liveMax, run.activeEnemies);
    // Entering and leaving each fill half of the bar, which only the wave's end completes.
    return run.phase === "planning"
      ? 1
      : (waveSize - run.queuedEnemies + run.killedEnemies + run.fledEnemies) / (2 * waveSize + 1);
  };
  const timing = await timeTicks(() => game.tick(), afterTick, job.warmUpTicks, onProgress);

  const run = game.run();
  return {
    engine,
    tickThreads,
    waveSize,
    spawnRate: spawnRate ?? null,
    maxLiveEnemies,
    saveDigest: saveDigestOf(job.save),
    seed: run.seed,
    outcome: run.status === "wave_failed_retry_pending" ? "failed" : "cleared",
    hash: game.hash(),
    liveMax,
    kills: run.killedEnemies,
    ...timing,
  };
}
