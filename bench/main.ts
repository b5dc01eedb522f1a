/** `npm run bench`. A missed target is a result; a suite that throws is a failure. */
import { execSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { loadavg } from "node:os";
import { Argument, Command } from "commander";
import { refresh } from "../scripts/build/refresh.js";
import { describeMachine } from "../host/tools/provenance.ts";
import { thisMachine } from "../server/tools/provenance.ts";
import { buildCommit, type EarlierCommit, findCommit } from "./earlier-commit.ts";
import { resultsToMarkdown, withNewTargets } from "./markdown.ts";
import type { SuiteResult } from "./results.ts";
import { runSuite } from "./run-suite.ts";
import { SUITE_NAMES, type SuiteName, SUITES } from "./suites.ts";

const DOCS = "docs/performance.md";

function installPeers(): Promise<void> {
  return refresh({
    name: "peers",
    inputs: ["bench/peers/package-lock.json"],
    outputs: ["bench/peers/node_modules"],
    run: () =>
      void execSync("npm ci --ignore-scripts --no-audit --no-fund", {
        cwd: "bench/peers",
        stdio: ["ignore", 2, 2],
      }),
  });
}

function earlierCommit(revision: string): Promise<EarlierCommit> {
  return buildCommit(findCommit(revision) ?? program.error(`This repository has no commit "${revision}".`));
}

interface BenchOptions {
  against?: string;
  cpuTime?: true;
  docs?: true;
}

async function bench(named: SuiteName[], { against, cpuTime, docs }: BenchOptions): Promise<void> {
  if (docs && named.length > 0) program.error("The docs take their figures from one run of every suite.");
  const names = named.length > 0 ? named : SUITE_NAMES;
  const earlier = against === undefined ? null : await earlierCommit(against);
  if (names.some((name) => "needsPeers" in SUITES[name])) await installPeers();

  const startSeconds = process.uptime();
  const elapsed = (): string => (process.uptime() - startSeconds).toFixed(0);
  const results: SuiteResult[] = [];
  const failed: SuiteName[] = [];
  for (const name of names) {
    console.error(`${elapsed().padStart(4)} s  ${name}: ${SUITES[name].summary}`);
    const result = await runSuite(SUITES[name].path, cpuTime ? "cpu" : "wall", earlier);
    if (result) results.push(result);
    else failed.push(name);
  }

  const args = [
    ...(earlier ? ["--against", earlier.name] : []),
    ...(cpuTime ? ["--cpu-time"] : []),
    ...named,
  ];
  const command = args.length > 0 ? `npm run bench -- ${args.join(" ")}` : "npm run bench";
  const heading =
    `From \`${command}\` on ${describeMachine(thisMachine())}. ` +
    `It took ${elapsed()} s, at a load average of ${loadavg()[1]?.toFixed(1)}.`;
  console.log(`\n${await resultsToMarkdown(heading, results)}`);
  if (failed.length > 0) program.error(`These suites failed: ${failed.join(", ")}.`);
  if (docs) await writeFile(DOCS, await withNewTargets(await readFile(DOCS, "utf8"), heading, results));
}

const program: Command = new Command("npm run bench --")
  .description("Measure the simulation and the wire against their targets.")
  .addArgument(new Argument("[suite...]", "all unless given").choices(SUITE_NAMES))
  .option("--against <commit>", "also measure this commit, which is built in .cache/ on first use")
  .option(
    "--cpu-time",
    "time the targets by the process's CPU time, for a machine that is busy with other work",
  )
  .option("--docs", `also put the Targets table in ${DOCS}`)
  .addHelpText(
    "after",
    `\nSuites:\n${SUITE_NAMES.map((name) => `  ${name.padEnd(12)}${SUITES[name].summary}`).join("\n")}`,
  )
  .action(bench);
await program.parseAsync();
