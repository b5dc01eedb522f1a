/** When a comparison's ratios should not be taken as they are printed. */
import { THREADED_BODIES } from "../../engine/index.ts";
import { formatBodies } from "../format.ts";
import { formatInterval } from "../intervals.ts";
import type { Comparison, Ratio } from "./timing-statistics.ts";
import { entriesOf, THREADED } from "./variants.ts";

/** A ratio is noisy if its interval reaches further above it than this share. */
const MAX_MARGIN = 0.1;
/** Each turn's time may be out by a step of the clock, so a run needs this many for that not to show. */
const MIN_STEPS_A_RUN = 50;

function doubtsAbout(ratios: [string, Ratio][]): string[] {
  const [wide, even]: [string[], string[]] = [[], []];
  for (const [name, { estimate, interval }] of ratios) {
    if (!interval) return ["one run gives no interval, so the noise is unknown."];
    const range = `${name} may be anything from ${formatInterval(interval)}`;
    if (interval.high > estimate * (1 + MAX_MARGIN)) wide.push(range);
    else if (interval.low <= 1 && interval.high >= 1)
      even.push(`${range}, so neither is shown to be faster.`);
  }
  return wide.length > 0 ? [`the runs are noisy: ${wide.join("; ")}. Try a quieter machine.`, ...even] : even;
}

/** Sentences; none if every ratio can be trusted. */
export function noiseWarnings(
  { bodies, engines, ratios }: Pick<Comparison, "bodies" | "engines" | "ratios">,
  ticks: number,
  clockStepMs: number,
): string[] {
  // The threaded variant only repeats wasm-simd on a horde that is too small to share out.
  const doubts = doubtsAbout(
    Object.entries(ratios).filter(([name]) => bodies >= THREADED_BODIES || !name.endsWith(THREADED)),
  );
  const shortestRunMs = ticks * Math.min(...entriesOf(engines).flatMap(([, { samplesMs }]) => samplesMs));
  if (shortestRunMs < MIN_STEPS_A_RUN * clockStepMs)
    doubts.push(`the clock's step of ${clockStepMs} ms is coarse for runs so short. Use a larger horde.`);
  return doubts.map((doubt) => `At ${formatBodies(bodies)}, ${doubt}`);
}
