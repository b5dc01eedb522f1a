/** The results are Markdown, which reads well in a terminal and is what the docs hold. */
import { format } from "prettier";
import { markdownTable } from "../host/tools/exports.ts";
import { formatNumber, type TableRow } from "../host/tools/format.ts";
import { isTargetMet, type SuiteResult, type Target } from "./results.ts";

function targetRow(target: Target): TableRow {
  const [side, bound] = "atLeast" in target ? ["at least", target.atLeast] : ["at most", target.atMost];
  return {
    measure: target.measure,
    ratio: target.ratio === null ? "" : formatNumber(target.ratio),
    target: `${side} ${Number(bound.toPrecision(3))}`,
    result: target.ratio === null ? "not measured" : isTargetMet(target) ? "met" : "**missed**",
    from: target.from,
  };
}

export function resultsToMarkdown(heading: string, results: SuiteResult[]): Promise<string> {
  const targets = results.flatMap((result) => result.targets ?? []).map(targetRow);
  const tables = results.flatMap((result) => Object.entries(result.tables ?? {}));
  if (targets.length > 0) tables.unshift(["Targets", targets]);
  const sections = tables.map(([caption, rows]) => `### ${caption}\n\n${markdownTable(rows)}`);
  return format([heading, ...sections].join("\n\n"), { parser: "markdown" });
}

/** Puts new figures in place of all that stands under a page's "Figures" heading. */
export function replaceFiguresSection(page: string, text: string): string {
  const section = /(?<=^## Figures\n\n)[^]*?(?=\n## )/m;
  if (!section.test(page)) throw new Error('The page has no section "Figures" with another after it.');
  return page.replace(section, () => text);
}

/** The docs keep only the targets. The detailed tables are for the terminal. */
export async function withNewTargets(page: string, heading: string, results: SuiteResult[]): Promise<string> {
  const targetsOnly = results.map(({ targets }) => ({ targets }));
  return replaceFiguresSection(page, await resultsToMarkdown(heading, targetsOnly));
}
