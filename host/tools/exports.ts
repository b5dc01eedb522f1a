/** Results as text for other programs. */
import { isNumericColumn, type TableRow } from "./format.ts";

export type CsvRow = Record<string, string | number | boolean | undefined>;

/** Traces, which time tick after tick for a report's charts, would swamp the document and are left out. */
export function toJson(result: unknown): string {
  return JSON.stringify(result, (key, field) => (key === "traceMs" ? undefined : field), 2);
}

/** A spreadsheet would run text that begins like a formula, but not after an apostrophe. */
function csvCell(value: CsvRow[string]): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = value.replace(/^(?=[=+\-@\t\r])/, "'");
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** As RFC 4180 has it. The first row's keys are the headings. */
export function toCsv(rows: CsvRow[]): string {
  const lines = [Object.keys(rows[0] ?? {}), ...rows.map((row) => Object.values(row))];
  return lines.map((cells) => `${cells.map(csvCell).join(",")}\r\n`).join("");
}

/** For text in the middle of a line. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>|&~$]/g, "\\$&").replace(/\s+/g, " ");
}

/** The cells are Markdown already. */
export function markdownTable(rows: TableRow[]): string {
  const headings = Object.keys(rows[0] ?? {});
  const aligns = headings.map((heading) => (isNumericColumn(rows, heading) ? "--:" : "---"));
  const lines = [headings, aligns, ...rows.map((row) => Object.values(row))];
  return lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
