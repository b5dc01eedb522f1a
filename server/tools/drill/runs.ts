/** A drill may be run several times, each in a new process. The median run speaks for it. */
import { maximum, median, type Percentiles } from "../../../host/common/statistics.ts";
import { formatCount } from "../../../host/tools/format.ts";
import { describeMachine, type Build, type Machine } from "../../../host/tools/provenance.ts";
import { UserError } from "../../common/user-error.ts";
import type { StressTestJob, StressTestResult } from "./stress-test.ts";
import type { SiegeResult } from "./time-siege.ts";
import { roundMs, type Timing } from "./time-ticks.ts";
import type { WaveResult } from "./time-wave.ts";

export const MAX_RUNS = 100;

/** The ticks of one run. */
export type Sample = Percentiles & Pick<Timing, "meanMs" | "cpuShare">;

/** All the runs of one drill. Each time is the median among them, but `tickMs.max`, which is the highest. */
export type DrillResult = Build &
  (SiegeResult | WaveResult) & {
    samples: Sample[];
    /** More than one only if workers shared the runs. */
    machines: Machine[];
  };

type Drill = StressTestJob | DrillResult;

export function describeDrill(drill: Drill): string {
  const { engine, tickThreads } = drill;
  const threads = tickThreads > 1 ? ` with ${tickThreads} threads` : "";
  return `${formatCount("bodies" in drill ? drill.bodies : drill.waveSize)} bodies on ${engine}${threads}`;
}

/** Every drill once, then all of them again, so that a busy spell on the machine costs each one run and not all. */
export function inRounds<Job>(drills: readonly Job[], runs: number): Job[] {
  return Array.from({ length: runs }, () => drills).flat();
}

function combineRuns(runs: StressTestResult[]): DrillResult {
  const { machine, ...first } = runs[0] as StressTestResult;
  const middle = (of: (run: StressTestResult) => number): number => roundMs(median(runs.map(of)));
  const machines = new Map(runs.map((run) => [describeMachine(run.machine), run.machine]));
  const drill: DrillResult = {
    ...first,
    meanMs: middle(({ meanMs }) => meanMs),
    tickMs: {
      p50: middle(({ tickMs }) => tickMs.p50),
      p99: middle(({ tickMs }) => tickMs.p99),
      max: maximum(runs.map(({ tickMs }) => tickMs.max)),
    },
    cpuShare: middle(({ cpuShare }) => cpuShare),
    peakRssBytes: maximum(runs.map(({ peakRssBytes }) => peakRssBytes)),
    traceMs: first.traceMs.map((_, point) => middle(({ traceMs }) => traceMs[point] as number)),
    samples: runs.map(({ meanMs, tickMs, cpuShare }) => ({ meanMs, ...tickMs, cpuShare })),
    machines: machines.size > 1 ? [...machines.values()] : [machine],
  };
  if (runs.some(({ hash }) => hash !== first.hash))
    throw new UserError(
      `The runs of ${describeDrill(drill)} ended in different states, which is a bug in Endgate.`,
    );
  return drill;
}

/** The inverse of `inRounds`: one result for each drill. */
export function combineRounds(results: readonly StressTestResult[], runs: number): DrillResult[] {
  const drills = results.length / runs;
  return Array.from({ length: drills }, (_, drill) =>
    combineRuns(
      Array.from({ length: runs }, (_, round) => results[round * drills + drill] as StressTestResult),
    ),
  );
}
