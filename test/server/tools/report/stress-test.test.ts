import assert from "node:assert/strict";
import { judgeDrills } from "../../../../server/tools/drill/gate.ts";
import { stressTestPage } from "../../../../server/tools/report/stress-test.ts";

const run = (seed, p50, p99, megabytes) => ({
  ...{ engine: "js" as const, bodies: 100, seed, ticks: 2, hash: "", liveMin: 100, kills: 0, breaches: 0 },
  ...{ tickMs: { p50, p99, max: p99 }, peakRssBytes: megabytes * 1e6, traceMs: [p50, p99] },
  ...{ warmUpTicks: 0, cpuShare: 1, samples: [], machines: [] },
});
const RUNS = [run(1, 1, 40, 70), run(2, 9, 10, 80), run(3, 2, 3, 300)];

function report(maxP99Ms?: number) {
  const { markup } = stressTestPage(RUNS, [], judgeDrills(RUNS, { maxP99Ms }), { maxP99Ms });
  const tiles = Array.from(markup.matchAll(/<dt>(.*)<\/dt>\s*<dd>(.*)<\/dd>/g), (tile) => tile.slice(1));
  return { markup, tiles };
}

describe("a drill's report", () => {
  it("gives the highest of each figure, whichever run it came from", () => {
    const { tiles } = report();
    assert.deepEqual(
      tiles.slice(0, 3).map(([, value]) => parseFloat(value)),
      [9, 40, 300],
    );
    assert.deepEqual(tiles[3], ["Drills in real time at p99", "3 of 3"]);
  });

  it("counts the runs against the limit that was given, and says if the drill failed", () => {
    const { markup, tiles } = report(5);
    assert.deepEqual(tiles[3], ["Drills within the limit of 5 ms at p99", "1 of 3"]);
    assert.match(markup, /<h1>Siege drill: failed.*seed 1, took 40 ms, over the limit of 5 ms/s);
    assert.doesNotMatch(report(40).markup, /failed|over the limit/);
  });
});
