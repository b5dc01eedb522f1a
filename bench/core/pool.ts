import { mean, median } from "../../host/common/statistics.ts";
import { formatNumber } from "../../host/tools/format.ts";
import { createSiege } from "../../host/tools/siege/siege.ts";
import type { Suite } from "../results.ts";
import { createWarmSiege, timeInterleaved } from "../timing.ts";

const maxLiveEnemies = 131_072;

export const suite: Suite = async (nowMs) => {
  const sieges = [
    await createWarmSiege({ bodies: 100, maxLiveEnemies }),
    await createSiege({ bodies: 10_000, maxLiveEnemies }),
  ] as const;
  const [fewMs, manyMs] = timeInterleaved(nowMs, 600, [...sieges]);
  return {
    targets: [
      {
        measure: "a tick of 100 / of 10,000 bodies, in a pool of 131,072",
        ratio: median(fewMs) / median(manyMs),
        atMost: 0.1,
        from: `${formatNumber(median(fewMs))} ms / ${formatNumber(median(manyMs))} ms; ${formatNumber(mean(fewMs) / mean(manyMs))} by means`,
      },
    ],
  };
};
