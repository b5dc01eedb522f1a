import Benchmark from "benchmark";
import { figure, type Row } from "../host/compare/tables.ts";

/** Times each case with benchmark.js, which would swallow a case's error; this throws it. */
export function timeCases(cases: Record<string, () => unknown>, maxSeconds = 0.6): Row[] {
  return Object.entries(cases).map(([name, run]) => {
    // benchmark.js first tries to paste a function's source into its loop. This one cannot be, so it is called.
    const { error, stats } = new Benchmark(name, () => run(), { maxTime: maxSeconds }).run();
    if (error) throw new Error(`The case "${name}" threw.`, { cause: error });
    return { case: name, µs: figure(stats.mean * 1e6), "±": `${stats.rme.toFixed(1)}%` };
  });
}
