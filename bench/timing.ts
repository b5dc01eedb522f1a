import assert from "node:assert/strict";
import { type createCore, THREADED_BODIES } from "../host/engine/index.ts";
import type { Clock } from "../host/tools/compare/clock.ts";
import { createSiege, type Siege, type SiegeOptions } from "../host/tools/siege/siege.ts";

const BATCH_TICKS = 10;

export interface Tickable {
  tick(): void;
}

/** For whatever runs on several threads, whose CPU time would be the sum of them all. */
export const wallClock: Clock = () => performance.now();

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
export async function createWarmSiege(options: SiegeOptions, makeCore?: typeof createCore): Promise<Siege> {
  const { scene, engine, tickThreads = 1 } = options;
  const bodies = tickThreads > 1 ? 2 * THREADED_BODIES : 3000;
  runTicks(await createSiege({ bodies, scene, engine, tickThreads }, makeCore), 200);
  return createSiege(options, makeCore);
}

/** A horde that has thinned, or is not fighting, would be cheaper than the one that the figure names. */
export function assertStillFighting(siege: Siege, bodies: number): void {
  const { active, killed, breaches } = siege.census();
  assert.ok(active > 0.99 * bodies, `Only ${active} of ${bodies} bodies are alive.`);
  assert.ok(killed > 0 && breaches > 0, `There were ${killed} kills and ${breaches} breaches.`);
}
