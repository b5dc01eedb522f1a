import type { Turn } from "../../host/tools/compare/compare.ts";
import type { Comparison } from "../../host/tools/compare/results.ts";

/** What the worker tells the page. It ends with a comparison or a failure. */
export type News = { turn: Turn } | { comparison: Comparison } | { failure: string };
