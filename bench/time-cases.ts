import Benchmark from "benchmark";
import { formatNumber, type TableRow } from "../host/tools/format.ts";

const SAMPLING_SECONDS = 0.6;

/** Times each case with benchmark.js. That can swallow a case's error without a trace, so it is caught here first. */
export function timeCases(cases: Record<string, () => unknown>): TableRow[] {
  return Object.entries(cases).map(([name, run]) => {
    let failure: Error | undefined;
    const guarded = (): void => {
      try {
        run();
      } catch (cause) {
        throw (failure ??= new Error(`The case "${name}" threw.`, { cause }));
      }
    };
    // benchmark.js pastes the body of a function into its loop. This one has none to paste, so it is called.
    const { error, stats } = new Benchmark(name, () => guarded(), { maxTime: SAMPLING_SECONDS }).run();
    if (failure ?? error) throw failure ?? error;
    return { case: name, µs: formatNumber(stats.mean * 1e6), "±": `${stats.rme.toFixed(1)}%` };
  });
}
