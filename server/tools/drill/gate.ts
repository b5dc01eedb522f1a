/** Holds drills to the limits that they were given. */
import { median } from "../../../host/common/statistics.ts";
import { formatInterval, type Interval, slowdownInterval } from "../../../host/tools/intervals.ts";
import { describeMachine } from "../../../host/tools/provenance.ts";
import type { Baseline } from "./baseline.ts";
import { describeDrill, type DrillResult } from "./runs.ts";

export const DEFAULT_MAX_SLOWDOWN = 1.2;
/** A drill that had less of a core shared it with other work. */
const MIN_CPU_SHARE = 0.9;

export interface GateLimits {
  maxP99Ms?: number;
  maxSlowdown?: number;
  /** One for each drill. */
  baselines?: Baseline[];
}

export interface GateCheck {
  /** The option that set the limit. */
  name: "max-p99-ms" | "max-slowdown";
  /** The drill's place among the results. */
  drill: number;
  passed: boolean;
  value: number;
  limit: number;
  /** Of a slowdown, with 95% confidence; null if the runs are too few. */
  interval?: Interval | null;
  message: string;
}

export interface GateVerdict {
  /** True if no limit was given. */
  passed: boolean;
  checks: GateCheck[];
  /** Reasons to doubt the checks. They fail nothing. */
  warnings: string[];
}

type Finding = Omit<GateCheck, "drill">;

const nameOf = (drill: DrillResult): string => `${describeDrill(drill)}, seed ${drill.seed},`;
const meansOf = ({ samples }: Pick<Baseline, "samples">): number[] => samples.map(({ meanMs }) => meanMs);

function checkP99(drill: DrillResult, limit: number): Finding {
  const value = drill.tickMs.p99;
  const passed = value <= limit;
  const message = `The p99 tick of ${nameOf(drill)} took ${value} ms, ${passed ? "within" : "over"} the limit of ${limit} ms.`;
  return { name: "max-p99-ms", passed, value, limit, message };
}

/** A run's mean counts its rare dear ticks too, and the median of the runs ignores one that was disturbed. */
function checkSlowdown(drill: DrillResult, baseline: Baseline, limit: number): Finding {
  const [before, after] = [meansOf(baseline), meansOf(drill)];
  // It is judged as it is printed.
  const value = Number((median(after) / median(before)).toFixed(3));
  const interval = slowdownInterval(before, after);
  const passed = value <= limit;
  const range = interval ? ` (${formatInterval(interval)})` : "";
  const message = `The mean tick of ${nameOf(drill)} took ${value.toFixed(3)} times the baseline's${range}, ${passed ? "within" : "over"} the limit of ${limit}.`;
  return { name: "max-slowdown", passed, value, limit, interval, message };
}

/** Steady work beside a drill slows all its runs alike, so no interval shows it. */
function busyMachine(what: string, { cpuShare }: Pick<Baseline, "cpuShare">): string[] {
  if (cpuShare >= MIN_CPU_SHARE) return [];
  return [
    `${what} had only ${Math.round(100 * cpuShare)}% of a core, so other work on the machine is in its times.`,
  ];
}

function doubtsAbout({ interval, limit }: Finding, drill: DrillResult, baseline: Baseline): string[] {
  const machinesOf = ({ machines }: Pick<Baseline, "machines">): string =>
    machines.map(describeMachine).sort().join(" and ");
  const [then, now] = [machinesOf(baseline), machinesOf(drill)];
  return [
    ...busyMachine(`The baseline of ${nameOf(drill)}`, baseline),
    then !== now &&
      `The baseline ran on ${then}, and this on ${now}, so the ratio compares the machines too.`,
    baseline.hash !== drill.hash &&
      `The drill of ${nameOf(drill)} ends in another state than its baseline, so the rules or the content have changed its work.`,
    !interval &&
      "The runs are too few to tell a change from noise. Give the drill and its baseline --runs 5.",
    interval &&
      interval.low <= limit &&
      interval.high > limit &&
      `Noise could put the drill of ${nameOf(drill)} on either side of its limit. Use more runs, or a quieter machine.`,
  ].filter((doubt) => typeof doubt === "string");
}

export function judgeDrills(
  drills: readonly DrillResult[],
  { maxP99Ms, maxSlowdown = DEFAULT_MAX_SLOWDOWN, baselines = [] }: GateLimits,
): GateVerdict {
  const checks: GateCheck[] = [];
  const warnings = new Set(drills.flatMap((drill) => busyMachine(`The drill of ${nameOf(drill)}`, drill)));
  for (const [index, drill] of drills.entries()) {
    if (maxP99Ms !== undefined) checks.push({ drill: index, ...checkP99(drill, maxP99Ms) });
    const baseline = baselines[index];
    if (!baseline) continue;
    const slowdown = checkSlowdown(drill, baseline, maxSlowdown);
    checks.push({ drill: index, ...slowdown });
    for (const doubt of doubtsAbout(slowdown, drill, baseline)) warnings.add(doubt);
  }
  if (checks.length === 0) warnings.clear();
  return { passed: checks.every(({ passed }) => passed), checks, warnings: [...warnings] };
}
