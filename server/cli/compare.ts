import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { LIMITS } from "../../host/common/limits.ts";
import { CoreLimit } from "../../host/engine/index.ts";
import { type ComparisonPlan, DEFAULT_PLAN } from "../../host/tools/compare/plan.ts";
import type { CompareResult } from "../../host/tools/compare/result.ts";
import { describeComparison, describeMethod, tablesOf } from "../../host/tools/compare/tables.ts";
import { describeMachine } from "../../host/tools/provenance.ts";
import { prepareReportFile } from "../tools/report/file.ts";
import { UserError } from "../common/user-error.ts";
import { nonBlank, numberList, wholeNumber } from "./option-parsers.ts";
import { examples, jsonOption, reportOption, sceneOption } from "./options.ts";
import { printJson, printTable, printWarnings, withProgress } from "./output.ts";

const MAX_SIZES = 32;
const MAX_TICKS = 100_000;
const MAX_RUNS = 100;

interface CompareOptions extends ComparisonPlan {
  json?: boolean;
  report?: string;
  csv?: string;
  markdown?: string;
}

function printComparison(result: CompareResult): void {
  console.log(`${describeMachine(result)}\n${describeMethod(result)}`);
  for (const { caption, rows } of tablesOf(result.sizes)) {
    console.log(`\n${caption}`);
    printTable(rows);
  }
  console.log(`\n${result.sizes.map(describeComparison).join("\n")}`);
}

async function compare({ json, report, csv, markdown, ...plan }: CompareOptions): Promise<void> {
  if (plan.bodies.length > MAX_SIZES) throw new UserError(`Give --bodies at most ${MAX_SIZES} sizes.`);
  const paths = [report, csv, markdown].flatMap((path) => (path === undefined ? [] : resolve(path)));
  if (new Set(paths).size < paths.length)
    throw new UserError("Give --report, --csv and --markdown a file each.");
  const writeReport = await prepareReportFile(report);
  const writeCsv = await prepareReportFile(csv, "csv");
  const writeMarkdown = await prepareReportFile(markdown, "markdown");
  const { compareInThisProcess } = await import("../tools/compare/run.ts");
  const { comparePage } = await import("../tools/report/comparison-page.ts");
  const { comparisonCsv, comparisonMarkdown } = await import("../../host/tools/compare/documents.ts");

  const result = await withProgress("Comparing", (onProgress) => compareInThisProcess(plan, onProgress));
  if (json) printJson(result);
  else printComparison(result);
  printWarnings(result.sizes.flatMap(({ warnings }) => warnings));
  await writeReport?.(comparePage(result));
  await writeCsv?.(comparisonCsv(result));
  await writeMarkdown?.(comparisonMarkdown(result));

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
    .option("--runs <n>", "runs at each size; more give narrower intervals", wholeNumber(1, MAX_RUNS), runs)
    .addOption(
      new Option("--tick-threads <n>", "above 1, also time wasm-simd on this many threads")
        .argParser(wholeNumber(1, CoreLimit.Threads))
        .default(Math.min(availableParallelism(), CoreLimit.Threads), "one for each core"),
    )
    .addOption(jsonOption())
    .addOption(reportOption())
    .option("--csv <file.csv>", "also write a row for each size and engine", nonBlank)
    .option("--markdown <file.md>", "also write the findings and tables as Markdown", nonBlank)
    .addHelpText(
      "after",
      examples({
        "WebAssembly against JavaScript on this machine": "compare",
        "A closer look at one size, as a page with charts":
          "compare --bodies 100000 --runs 7 --report compare.html",
        "For a spreadsheet, and for a pull request": "compare --csv compare.csv --markdown compare.md",
      }),
    )
    .action(compare);
}
