import assert from "node:assert/strict";
import { compareEngines } from "../../host/tools/compare/time-engines.ts";
import { DEFAULT_PLAN } from "../../host/tools/compare/plan.ts";
import type { Comparison } from "../../host/tools/compare/timing-statistics.ts";
import {
  describeComparison,
  phaseRows,
  ratioRow,
  RATIOS_CAPTION,
  speedRows,
} from "../../host/tools/compare/tables.ts";
import type { Suite } from "../results.ts";

export const suite: Suite = async (nowMs) => {
  const sizes = await compareEngines(DEFAULT_PLAN, { nowMs });
  for (const size of sizes) assert.ok(size.hashesEqual, describeComparison(size));
  const largest = sizes.at(-1) as Comparison;
  const from = `the median of ${DEFAULT_PLAN.runs} runs`;
  return {
    targets: [
      {
        measure: "`js` / `wasm-simd`, 100,000 bodies",
        ratio: largest.ratios["js/wasm-simd"].median,
        atLeast: 2,
        from,
      },
      {
        measure: "`js` / `wasm`, 100,000 bodies",
        ratio: largest.ratios["js/wasm"].median,
        atMost: 1.5,
        from,
      },
    ],
    tables: {
      "The engines": sizes.flatMap(speedRows),
      [RATIOS_CAPTION]: sizes.map(ratioRow),
      "Milliseconds of a tick in each phase": [
        ...sizes.slice(0, -1).flatMap((size) => phaseRows(size).slice(0, 1)),
        ...phaseRows(largest),
      ],
    },
  };
};
