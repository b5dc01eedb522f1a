import assert from "node:assert/strict";
import { mean, median } from "../../host/common/statistics.ts";
import { formatCount, formatNumber } from "../../host/tools/format.ts";
import { SCENES } from "../../host/tools/siege/scene.ts";
import type { Siege } from "../../host/tools/siege/siege.ts";
import type { Suite } from "../results.ts";
import { createWarmSiege, timeInterleaved } from "../timing.ts";

const BODIES = 100_000;
/** One round of the tide's powers. */
const TICKS = 600;

export const suite: Suite = async (nowMs) => {
  const sieges: Siege[] = [];
  for (const scene of SCENES) sieges.push(await createWarmSiege({ bodies: BODIES, scene }));
  const tickMs = timeInterleaved(nowMs, TICKS, sieges);
  const alive = sieges.map((siege) => siege.census().active);
  assert.ok(Math.min(...alive) > 0.95 * BODIES, `Only ${alive.join(", ")} bodies are alive.`);
  const [siegeMs = [], tideMs = []] = tickMs;
  return {
    targets: [
      {
        measure: "a tick of the tide / of the siege, at 100,000 bodies",
        ratio: median(tideMs) / median(siegeMs),
        atMost: 1.3,
        from: `${formatNumber(median(tideMs))} ms / ${formatNumber(median(siegeMs))} ms; ${formatNumber(mean(tideMs) / mean(siegeMs))} by means`,
      },
    ],
    tables: {
      "The scenes at 100,000 bodies": tickMs.map((ms, index) => ({
        scene: SCENES[index] ?? "",
        "median ms": formatNumber(median(ms)),
        "mean ms": formatNumber(mean(ms)),
        "alive at the end": formatCount(alive[index] ?? 0),
      })),
    },
  };
};
