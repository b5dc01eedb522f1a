/** The results are Markdown, which reads well in a terminal and is what the docs hold. */
import { format } from "prettier";
import { figure, type Row } from "../host/tools/compare/tables.ts";
import { type Findings, isMet, type Target } from "./results.ts";

function table(rows: Row[]): string {
  const headings = Object.keys(rows[0] ?? {});
  const aligns = headings.map((name) =>
    rows.every((row) => /^[\d,.%]+$/.test(row[name] ?? "")) ? "-:" : "-",
  );
  return [headings, aligns, ...rows.map(Object.values)].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function targetRow(target: Target): Row {
  const [side, bound] = "atLeast" in target ? ["at least", target.atLeast] : ["at most", target.atMost];
  return {
    measure: target.measure,
    ratio: figure(target.ratio),
    target: `${side} ${Number(bound.toPrecision(3))}`,
    result: isMet(target) ? "met" : "**missed**",
    from: target.from,
  };
}

export function markdown(heading: string, findings: Findings[]): Promise<string> {
  const targets = findings.flatMap((found) => found.targets).map(targetRow);
  const tables = findings.flatMap((found) => Object.entries(found.tables));
  if (targets.length > 0) tables.unshift(["Targets", targets]);
  const sections = tables.map(([caption, rows]) => `### ${caption}\n\n${table(rows)}`);
  return format([heading, ...sections].join("\n\n"), { parser: "markdown" });
}

/** Puts new figures in place of all that stands under a page's "Figures" heading. */
export function withFigures(page: string, figures: string): string {
  const section = /(?<=^## Figures\n\n)[^]*?(?=\n## )/m;
  if (!section.test(page)) throw new Error('The page has no section "Figures" with another after it.');
  return page.replace(section, () => figures);
}
