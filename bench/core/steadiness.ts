import assert from "node:assert/strict";
import { percentile } from "../../host/common/statistics.ts";
import { formatNumber } from "../../host/tools/format.ts";
import type { Suite } from "../results.ts";
import { createWarmSiege, timeInterleaved } from "../timing.ts";

export const suite: Suite = async (nowMs) => {
  const siege = await createWarmSiege({ bodies: 100_000 });
  const [tickMs] = timeInterleaved(nowMs, 600, [siege]);
  const { breaches } = siege.census();
  assert.ok(breaches > 0, "No wall broke.");
  const [p50, p99] = [percentile(tickMs, 0.5), percentile(tickMs, 0.99)];
  const from = `${formatNumber(p99)} ms / ${formatNumber(p50)} ms, with ${breaches} breaches`;
  return {
    targets: [{ measure: "p99 / median tick, 100,000 bodies", ratio: p99 / p50, atMost: 2, from }],
  };
};
