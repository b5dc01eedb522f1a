import { median } from "../../host/common/statistics.ts";
import { LIMITS } from "../../host/index.ts";
import type { Clock } from "../../host/tools/compare/clock.ts";
import { PHASES, recordOf, TimedSiege } from "../../host/tools/compare/timed-siege.ts";
import { formatCount, formatNumber } from "../../host/tools/format.ts";
import { createSiege } from "../../host/tools/siege/siege.ts";
import type { Suite, Target } from "../results.ts";
import { assertStillFighting, createWarmSiege, timeInterleaved, wallClock } from "../timing.ts";
import { RECAST_CAPACITY } from "./recast.ts";

/** A siege's first ticks are its dearest, since the fewest bodies have jammed and rest. */
const TICKS = 200;
const REAL_TIME_MS = 50;
const STEP_BODIES = 10_000;
const FROM = `the median of ticks 1 to ${TICKS}`;

interface Trial {
  bodies: number;
  tickThreads: number;
  medianMs: number;
}

/** Aims just under the size that the last trial points to, until a siege that was really played keeps real time. */
async function findCapacity(nowMs: Clock, last: Trial): Promise<Trial> {
  const aim = (0.98 * last.bodies * REAL_TIME_MS) / last.medianMs;
  const size = {
    bodies: Math.min(LIMITS.liveEnemies, aim - (aim % STEP_BODIES)),
    tickThreads: last.tickThreads,
  };
  const siege = await createSiege(size);
  const [tickMs] = timeInterleaved(nowMs, TICKS, [siege]);
  assertStillFighting(siege, size.bodies);
  const trial = { ...size, medianMs: median(tickMs) };
  return trial.medianMs <= REAL_TIME_MS ? trial : findCapacity(nowMs, trial);
}

function capacityTarget(threads: string, { bodies, medianMs }: Trial): Target {
  const atLimit = bodies === LIMITS.liveEnemies ? ", the core's limit," : "";
  return {
    measure: `bodies in a 50 ms tick on ${threads} / recast's 24,000`,
    ratio: bodies / RECAST_CAPACITY,
    atLeast: 20,
    from: `${formatCount(bodies)} bodies${atLimit} in ${formatNumber(medianMs)} ms, ${FROM}`,
  };
}

function timeABody(over: Trial, under: Trial, atMost: number): Target {
  const [overNs, underNs] = [(1e6 * over.medianMs) / over.bodies, (1e6 * under.medianMs) / under.bodies];
  return {
    measure: `time a body, ${formatCount(over.bodies)} / ${formatCount(under.bodies)}`,
    ratio: overNs / underNs,
    atMost,
    from: `${formatNumber(overNs)} ns / ${formatNumber(underNs)} ns, ${FROM}`,
  };
}

type PhasedTrial = Trial & { phaseMs: Record<string, number> };

/** The sizes take turns. */
async function playSizes(
  nowMs: Clock,
): Promise<Record<"small" | "million" | "double" | "threaded", PhasedTrial>> {
  const start = async (bodies: number, tickThreads = 1): Promise<[TimedSiege, () => PhasedTrial]> => {
    const timed = new TimedSiege(
      await createWarmSiege({ bodies, tickThreads }),
      tickThreads > 1 ? wallClock : nowMs,
    );
    const finish = (): PhasedTrial => {
      assertStillFighting(timed.siege, bodies);
      const { tickMs, phaseMs } = timed.finish();
      return { bodies, tickThreads, medianMs: median(tickMs), phaseMs };
    };
    return [timed, finish];
  };
  const sizes = {
    small: await start(100_000),
    million: await start(1_000_000),
    double: await start(2_000_000),
    threaded: await start(2_000_000, 2),
  };
  for (let played = 0; played < TICKS; played += 10)
    for (const [timed] of Object.values(sizes)) timed.play(10);
  return recordOf(Object.keys(sizes) as (keyof typeof sizes)[], (name) => sizes[name][1]());
}

export const suite: Suite = async (nowMs) => {
  const { small, million, double, threaded } = await playSizes(nowMs);
  return {
    targets: [
      capacityTarget("one thread", await findCapacity(nowMs, million)),
      capacityTarget("two threads", await findCapacity(wallClock, threaded)),
      timeABody(million, small, 1.3),
      timeABody(double, million, 1.1),
    ],
    tables: {
      [`Milliseconds in each phase, the mean of ticks 1 to ${TICKS}`]: [million, double, threaded].map(
        ({ bodies, tickThreads, phaseMs }) => ({
          bodies: formatCount(bodies),
          threads: String(tickThreads),
          ...recordOf(PHASES, (phase) => ((phaseMs[phase] ?? NaN) / TICKS).toFixed(2)),
        }),
      ),
    },
  };
};
