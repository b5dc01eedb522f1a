import type { Clock } from "../host/tools/compare/timed-siege.ts";
import { createSiege, type Siege, type SiegeOptions } from "../host/tools/siege/siege.ts";

const TURN_TICKS = 10;

export interface Ticking {
  tick(): void;
}

export function play(world: Ticking, ticks: number): void {
  for (let tick = 0; tick < ticks; tick++) world.tick();
}

export function timed(nowMs: Clock, work: () => unknown): number {
  const startMs = nowMs();
  work();
  return nowMs() - startMs;
}

/** The time of each world's every tick. They take short turns, so that a change of load falls on all alike. */
export function inTurns<const Worlds extends Ticking[]>(
  nowMs: Clock,
  ticks: number,
  worlds: Worlds,
): { [Index in keyof Worlds]: number[] } {
  const lanes = worlds.map((world) => ({ world, tickMs: [] as number[] }));
  for (let played = 0; played < ticks; played += TURN_TICKS) {
    for (const { world, tickMs } of lanes) {
      while (tickMs.length < Math.min(ticks, played + TURN_TICKS))
        tickMs.push(timed(nowMs, () => world.tick()));
    }
  }
  return lanes.map(({ tickMs }) => tickMs) as never;
}

/** A siege at its first tick, on code that a thrown-away siege has had optimised. */
export async function warmSiege(options: SiegeOptions): Promise<Siege> {
  play(await createSiege({ bodies: 3000, engine: options.engine }), 200);
  return createSiege(options);
}
