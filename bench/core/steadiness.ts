import assert from "node:assert/strict";
import { percentile } from "../../host/common/statistics.ts";
import { formatNumber } from "../../host/tools/format.ts";
import { createEarlierSiege } from "../earlier-siege.ts";
import type { Suite, Target } from "../results.ts";
import { createWarmSiege, timeInterleaved } from "../timing.ts";

const SIEGE = { bodies: 100_000 };
const TICKS = 600;

/** A faster median alone can spoil the ratio, so slow ticks also pass if they are much faster than they were. */
export const suite: Suite = async (nowMs, against) => {
  const siege = await createWarmSiege(SIEGE);
  const earlier = against ? [await createEarlierSiege(against, SIEGE)] : [];
  const [tickMs, earlierMs = []] = timeInterleaved(nowMs, TICKS, [siege, ...earlier]);
  const { breaches } = siege.census();
  assert.ok(breaches > 0, "No wall broke.");
  const [p50, p99] = [percentile(tickMs, 0.5), percentile(tickMs, 0.99)];
  const steadiness: Target = {
    measure: "p99 / median tick, 100,000 bodies",
    ratio: p99 / p50,
    atMost: 2,
    from: `${formatNumber(p99)} ms / ${formatNumber(p50)} ms over ticks 1 to ${TICKS}, with ${breaches} breaches`,
  };
  if (p99 / p50 <= 2) return { targets: [steadiness] };
  if (!against)
    return {
      targets: [{ ...steadiness, from: `${steadiness.from}; \`--against\` compares its p99 instead` }],
    };

  const earlierP99 = percentile(earlierMs, 0.99);
  const from = `${formatNumber(p99)} ms / ${formatNumber(earlierP99)} ms over ticks 1 to ${TICKS}, since p99 / median is ${formatNumber(p99 / p50)}, over 2`;
  return {
    targets: [
      {
        measure: `p99 tick, now / ${against.name}, 100,000 bodies`,
        ratio: p99 / earlierP99,
        atMost: 0.7,
        from,
      },
    ],
  };
};
