/** Numbers as text, the same in the terminal, the reports, the lab and the benchmarks. */

/** The keys are the headings. */
export type TableRow = Record<string, string>;

/** Such a column is set to the right. */
export const isNumericColumn = (rows: TableRow[], heading: string): boolean =>
  rows.every((row) => /^[\d,.%]+$/.test(row[heading] ?? ""));

export const formatCount = (count: number): string => count.toLocaleString("en-US");

export const formatBodies = (count: number): string =>
  `${formatCount(count)} ${count === 1 ? "body" : "bodies"}`;

/** Three significant digits, or the whole number from 1,000 up. */
export function formatNumber(value: number): string {
  const digits = { minimumSignificantDigits: 3, maximumSignificantDigits: 3 };
  return value.toLocaleString("en-US", value < 1000 ? digits : { maximumFractionDigits: 0 });
}
