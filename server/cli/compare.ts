import { availableParallelism } from "node:os";
import { type Command, Option } from "commander";
import { LIMITS } from "../../host/common/limits.ts";
import { CoreLimit } from "../../host/engine/index.ts";
import { type ComparisonPlan, DEFAULT_PLAN } from "../../host/tools/compare/plan.ts";
import { formatCount } from "../../host/tools/format.ts";
import { describeMachine } from "../tools/machine.ts";
import { prepareReportFile } from "../tools/report/file.ts";
import { UserError } from "../common/user-error.ts";
import { numberList, wholeNumber } from "./option-parsers.ts";
import { examples, jsonOption, reportOption, sceneOption } from "./options.ts";
import { printJson, printTable, withProgress } from "./output.ts";

const MAX_SIZES = 32;
const MAX_TICKS = 100_000;
const MAX_RUNS = 100;

interface CompareOptions extends ComparisonPlan {
  json?: boolean;
  report?: string;
}

async function compare({ json, report, ...plan }: CompareOptions): Promise<void> {
  if (plan.bodies.length > MAX_SIZES) throw new UserError(`Give --bodies at most ${MAX_SIZES} sizes.`);
  const writeReport = await prepareReportFile(report);
  const { runComparison } = await import("../tools/compare/run.ts");
  const { comparePage } = await import("../tools/report/comparison-page.ts");
  const { describeComparison, describeThreads, phaseRows, ratioRow, speedRows } =
    await import("../../host/tools/compare/tables.ts");
  const result = await withProgress("Comparing", (onProgress) => runComparison(plan, onProgress));
  if (json) printJson(result);
  else {
    const { sizes, scene, seed, ticks, runs } = result;
    console.log(describeMachine(result));
    console.log(
      `The ${scene} with seed ${seed}, ${runs} × ${formatCount(ticks)} ticks on each engine. ${describeThreads(result.tickThreads)}\n`,
    );
    printTable(sizes.flatMap(speedRows));
    console.log("\nMilliseconds of a tick in each phase");
    printTable(sizes.flatMap(phaseRows));
    console.log("\nRatios of time: the median run (lowest to highest)");
    printTable(sizes.map(ratioRow));
    console.log(`\n${sizes.map(describeComparison).join("\n")}`);
  }
  await writeReport?.(comparePage(result));

  const split = result.sizes.find((size) => !size.hashesEqual);
  if (split) throw new UserError(describeComparison(split));
}

export function addCompareCommand(program: Command): void {
  const { bodies, seed, ticks, runs } = DEFAULT_PLAN;
  program
    .command("compare")
    .description("time the siege on all three engines and on threads, and check that they agree")
    .addOption(
      new Option("--bodies <list>", "the sizes of horde")
        .argParser(numberList(1, LIMITS.liveEnemies))
        .default(bodies, bodies.join(",")),
    )
    .addOption(sceneOption())
    .option("--seed <n>", "the siege's seed", wholeNumber(0, LIMITS.seed), seed)
    .option("--ticks <n>", "the length of a run, at 50 ms a tick", wholeNumber(1, MAX_TICKS), ticks)
    .option("--runs <n>", "runs at each size; they give the spread", wholeNumber(1, MAX_RUNS), runs)
    .addOption(
      new Option("--tick-threads <n>", "above 1, also time wasm-simd on this many threads")
        .argParser(wholeNumber(1, CoreLimit.Threads))
        .default(Math.min(availableParallelism(), CoreLimit.Threads), "one for each core"),
    )
    .addOption(jsonOption())
    .addOption(reportOption())
    .addHelpText(
      "after",
      examples({
        "WebAssembly against JavaScript on this machine": "compare",
        "A closer look at one size, as a page with charts":
          "compare --bodies 100000 --runs 7 --report compare.html",
      }),
    )
    .action(compare);
}
