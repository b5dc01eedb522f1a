/** The same siege on all three engines, side by side. The command line, the lab and the benchmarks all run this. */
import { type EngineName, ENGINES } from "../../engine/specs.ts";
import { createSiege } from "../siege/siege.ts";
import { type Comparison, type Run, summarize } from "./results.ts";
import { type Clock, Lane, recordOf } from "./timed-siege.ts";
import { mean, sum } from "../../common/statistics.ts";

/** Long enough for an engine to have the caches to itself, and too short for the machine's load to drift. */
const TURN_TICKS = 10;
/** A thrown-away siege with breaches and kills in it, so that the optimising compilers have seen every path. */
const WARM_UP = { bodies: 3000, ticks: 150 };

export interface Plan {
  bodies: number[];
  seed: number;
  /** In each run. */
  ticks: number;
  /** At each size. Every run builds its sieges anew. */
  runs: number;
}

/** A few ticks that all the engines have now played. */
export interface Turn {
  /** Of the whole plan's work, from 0 to 1. It stays 0 while the engines warm up. */
  share: number;
  bodies: number;
  /** The mean tick. */
  tickMs: Record<EngineName, number>;
}

export interface Track {
  nowMs: Clock;
  /** Called, and awaited, while no stopwatch runs. */
  onTurn?(turn: Turn): unknown;
  createSiege?: typeof createSiege;
}

async function race(
  { bodies, seed, ticks }: { bodies: number; seed: number; ticks: number },
  track: Track,
  shareAfter: (ticks: number) => number,
): Promise<Run> {
  const create = track.createSiege ?? createSiege;
  const lanes = {} as Record<EngineName, Lane>;
  for (const engine of ENGINES) lanes[engine] = new Lane(await create({ bodies, seed, engine }), track.nowMs);

  const order = [...ENGINES];
  for (let played = 0; played < ticks; played += TURN_TICKS) {
    const length = Math.min(TURN_TICKS, ticks - played);
    const tickMs = recordOf(order, (engine) => mean(lanes[engine].play(length)));
    // No engine always goes first.
    order.push(...order.splice(0, 1));
    await track.onTurn?.({ share: shareAfter(length), bodies, tickMs });
  }
  const { killed, breaches } = lanes[ENGINES[0]].siege.census();
  return { laps: recordOf(ENGINES, (engine) => lanes[engine].finish()), kills: killed, breaches };
}

/** Yields each size's figures as it ends. */
export async function* compareEngines(plan: Plan, track: Track): AsyncGenerator<Comparison> {
  await race({ ...WARM_UP, seed: plan.seed }, track, () => 0);

  const allBodyTicks = sum(plan.bodies) * plan.ticks * plan.runs;
  let bodyTicks = 0;
  for (const bodies of plan.bodies) {
    const shareAfter = (ticks: number): number => (bodyTicks += bodies * ticks) / allBodyTicks;
    const runs: Run[] = [];
    while (runs.length < plan.runs) runs.push(await race({ ...plan, bodies }, track, shareAfter));
    yield summarize(bodies, runs);
  }
}
