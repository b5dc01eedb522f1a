import assert from "node:assert/strict";
import { median } from "../../host/common/statistics.ts";
import type { Bodies, Point } from "../../host/index.ts";
import { formatNumber } from "../../host/tools/format.ts";
import { createSiege } from "../../host/tools/siege/siege.ts";
import { RING_METERS } from "../../host/tools/siege/terrain.ts";
import { centeredSquare } from "../../host/tools/siege/village.ts";
import { loadRecast } from "../peers.ts";
import type { Suite } from "../results.ts";
import { createWarmSiege, runTicks, timeInterleaved } from "../timing.ts";

const TICKS = 200;
/** About the most that recast's crowd can hold. */
export const RECAST_CAPACITY = 24_000;

/** An agent that is off its navmesh costs nothing, and stands still. */
function assertMoved(start: Bodies, positions: Point[]): void {
  const moved = positions.filter(({ x, y }, body) => x !== start.x[body] || y !== start.y[body]);
  assert.ok(moved.length > 0.99 * start.count, `Only ${moved.length} of ${start.count} agents moved.`);
}

export const suite: Suite = async (nowMs) => {
  const { createCrowd } = await loadRecast();
  const siege = await createWarmSiege({ bodies: 10_000 });
  const start = siege.enemies();
  const wall = centeredSquare(RING_METERS);
  runTicks(await createCrowd(start, wall), 20);

  const [pressing, marching] = [await createCrowd(start, wall), await createCrowd(start, null)];
  const [oursMs, pressingMs, marchingMs] = timeInterleaved(nowMs, TICKS, [siege, pressing, marching]);
  for (const crowd of [pressing, marching]) assertMoved(start, crowd.positions());

  const fullStart = (await createSiege({ bodies: RECAST_CAPACITY })).enemies();
  const [fullMs] = timeInterleaved(nowMs, 40, [await createCrowd(fullStart, wall)]);

  const scenes = {
    "Endgate's whole siege, 10,000": oursMs,
    "recast, 10,000 pressing on the same wall": pressingMs,
    "recast, 10,000 marching side by side": marchingMs,
    "recast, 24,000 pressing on the wall": fullMs,
  };
  return {
    targets: [
      {
        measure: "recast / ours, 10,000 bodies",
        ratio: median(pressingMs) / median(oursMs),
        atLeast: 17,
        from: `the medians of ticks 1 to ${TICKS}; ${formatNumber(median(marchingMs) / median(oursMs))} if recast only marches`,
      },
    ],
    tables: {
      "Against recast-navigation": Object.entries(scenes).map(([scene, tickMs]) => ({
        scene,
        ticks: String(tickMs.length),
        "p50 ms": formatNumber(median(tickMs)),
      })),
    },
  };
};
