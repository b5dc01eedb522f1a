import type { Clock } from "../host/tools/compare/timed-siege.ts";
import { createSiege, type Siege, type SiegeOptions } from "../host/tools/siege/siege.ts";

const BATCH_TICKS = 10;

export interface Tickable {
  tick(): void;
}

export function runTicks(world: Tickable, ticks: number): void {
  for (let tick = 0; tick < ticks; tick++) world.tick();
}

export function measureMs(nowMs: Clock, work: () => unknown): number {
  const startMs = nowMs();
  work();
  return nowMs() - startMs;
}

/** The time of each world's every tick. They alternate in short batches, so that a change of load falls on all alike. */
export function timeInterleaved<const Worlds extends Tickable[]>(
  nowMs: Clock,
  ticks: number,
  worlds: Worlds,
): { [Index in keyof Worlds]: number[] } {
  const samples = worlds.map((world) => ({ world, tickMs: [] as number[] }));
  for (let played = 0; played < ticks; played += BATCH_TICKS) {
    for (const { world, tickMs } of samples) {
      while (tickMs.length < Math.min(ticks, played + BATCH_TICKS))
        tickMs.push(measureMs(nowMs, () => world.tick()));
    }
  }
  return samples.map(({ tickMs }) => tickMs) as never;
}

/** A siege at its first tick, on code that a thrown-away siege has had optimised. */
export async function createWarmSiege(options: SiegeOptions): Promise<Siege> {
  runTicks(await createSiege({ bodies: 3000, scene: options.scene, engine: options.engine }), 200);
  return createSiege(options);
}
