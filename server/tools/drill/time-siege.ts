import type { EngineName } from "../../../host/index.ts";
import type { SceneName } from "../../../host/tools/siege/scene.ts";
import { createSiege } from "../../../host/tools/siege/siege.ts";
import { timeTicks, type Timing } from "./time-ticks.ts";

export interface SiegeJob {
  engine: EngineName;
  tickThreads: number;
  scene: SceneName;
  bodies: number;
  seed: number;
  ticks: number;
  warmUpTicks: number;
}

export interface SiegeResult extends SiegeJob, Timing {
  hash: string;
  /** The fewest bodies alive after any tick. */
  liveMin: number;
  kills: number;
  breaches: number;
}

export async function runSiege(job: SiegeJob, onProgress: (share: number) => void): Promise<SiegeResult> {
  const { engine, tickThreads, scene, bodies, seed } = job;
  const siege = await createSiege({ bodies, scene, seed, engine, tickThreads });
  let liveMin = Infinity;
  const afterTick = (ticks: number): number => {
    liveMin = Math.min(liveMin, siege.census().active);
    return ticks / job.ticks;
  };
  const timing = await timeTicks(() => siege.tick(), afterTick, job.warmUpTicks, onProgress);
  const { killed, breaches } = siege.census();
  return { ...job, hash: siege.hash(), liveMin, kills: killed, breaches, ...timing };
}
