import { fork } from "node:child_process";
import { once } from "node:events";
import type { EarlierCommit } from "./earlier-commit.ts";
import type { SuiteResult } from "./results.ts";

const TIMEOUT_MS = 20 * 60_000;

/**
 * Runs a suite in a process of its own, so that its heap and its compiled code owe nothing to the suite before.
 * Null if it threw or hung; its error is then on standard error.
 */
export async function runSuite(
  path: string,
  clock: "wall" | "cpu",
  against: EarlierCommit | null = null,
): Promise<SuiteResult | null> {
  const child = fork(new URL("./suite-process.ts", import.meta.url), [path, clock, JSON.stringify(against)], {
    execArgv: ["--import", "tsx", "--expose-gc"],
    serialization: "advanced",
    timeout: TIMEOUT_MS,
  });
  let results: SuiteResult | null = null;
  child.on("message", (message: SuiteResult) => (results = message));
  await once(child, "close");
  return results;
}
