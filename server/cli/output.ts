/** Results go to standard output and progress to standard error, so that a pipe gets only the result. */
import { SingleBar } from "cli-progress";
import Table from "cli-table3";
import { toJson } from "../../host/tools/exports.ts";
import { isNumericColumn, type TableRow } from "../../host/tools/format.ts";

const BAR_STEPS = 1000;

/** Shows a bar while `work` runs: redrawn on a terminal, and a line every few seconds in a log. */
export async function withProgress<Value>(
  label: string,
  work: (onProgress: (share: number) => void) => Promise<Value>,
): Promise<Value> {
  const bar = new SingleBar({
    format: "{label} {bar} {percentage}% {duration_formatted}",
    barCompleteChar: "█",
    barIncompleteChar: "░",
    barsize: 24,
    stream: process.stderr,
    clearOnComplete: true,
    linewrap: true,
    noTTYOutput: true,
    notTTYSchedule: 5000,
  });
  try {
    // The bar waits for the first sign of work, so that a job that is refused prints only its reason.
    return await work((share) => {
      if (bar.isActive) bar.update(share * BAR_STEPS);
      else bar.start(BAR_STEPS, share * BAR_STEPS, { label });
    });
  } finally {
    if (bar.isActive) bar.stop();
  }
}

export function printJson(value: unknown): void {
  console.log(toJson(value));
}

export function printWarnings(warnings: string[]): void {
  for (const warning of warnings) console.error(`Warning: ${warning}`);
}

export function printTable(rows: TableRow[]): void {
  const head = Object.keys(rows[0] ?? {});
  const table = new Table({
    head,
    colAligns: head.map((name) => (isNumericColumn(rows, name) ? "right" : "left")),
    style: { head: [], border: [], compact: true },
  });
  table.push(...rows.map((row) => Object.values(row)));
  console.log(table.toString());
}
