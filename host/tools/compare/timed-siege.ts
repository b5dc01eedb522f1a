import { TICK_PHASES } from "../../engine/index.ts";
import type { Siege } from "../siege/siege.ts";
import type { Clock } from "./clock.ts";

/** The core's phases, and what the host does around them: feedback rows, and replacing the dead. */
export const PHASES = [...TICK_PHASES, "host"] as const;
export type TimedPhase = (typeof PHASES)[number];

export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;
}

/** What one engine did in one run. */
export interface SiegeTimings {
  tickMs: number[];
  /** Over all the ticks. */
  phaseMs: Record<TimedPhase, number>;
  hash: string;
}

/** Plays one siege, and times each tick and phase. */
export class TimedSiege {
  private readonly tickMs: number[] = [];
  private readonly phaseMs = recordOf(PHASES, () => 0);
  private markMs = 0;

  constructor(
    readonly siege: Siege,
    private readonly nowMs: Clock,
  ) {}

  /** Plays some ticks, and returns the time of each. */
  play(ticks: number): number[] {
    for (let tick = 0; tick < ticks; tick++) {
      const startMs = (this.markMs = this.nowMs());
      this.siege.tick(this.endPhase);
      this.endPhase("host");
      this.tickMs.push(this.markMs - startMs);
    }
    return this.tickMs.slice(-ticks);
  }

  finish(): SiegeTimings {
    return { tickMs: this.tickMs, phaseMs: this.phaseMs, hash: this.siege.hash() };
  }

  private readonly endPhase = (phase: TimedPhase): void => {
    const nowMs = this.nowMs();
    this.phaseMs[phase] += nowMs - this.markMs;
    this.markMs = nowMs;
  };
}
