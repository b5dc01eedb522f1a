import assert from "node:assert/strict";
import { downsamplePeaks, median, percentile } from "../../../../host/common/statistics.ts";
import type { EngineName } from "../../../../host/index.ts";
import {
  compareEngines,
  type ComparisonHooks,
  type ComparisonPlan,
  type ComparisonProgress,
} from "../../../../host/tools/compare/time-engines.ts";
import { describeComparison, ratioRow } from "../../../../host/tools/compare/tables.ts";

const COST_MS = { "wasm-simd": 2, wasm: 4, js: 5 };
const THREADED_COST_MS = 1.25;

/** An engine's siege number 0 is its warm-up. */
type BySiege<Value> = (engine: EngineName, nth: number) => Value;

/** Sieges that only move a clock: by their engine's cost in separation, and by 1 ms after the last phase. */
function rig({
  slowdown = () => 1,
  hash = () => "same",
}: { slowdown?: BySiege<number>; hash?: BySiege<string> } = {}) {
  let nowMs = 0;
  const made = { "wasm-simd": 0, wasm: 0, js: 0, "wasm-threads": 0 };
  const played: EngineName[] = [];
  const batches: ComparisonProgress[] = [];
  const hooks: ComparisonHooks = {
    nowMs: () => nowMs,
    onProgress(progress) {
      nowMs += 1000;
      batches.push(progress);
    },
    async createSiege({ engine: name, tickThreads = 1 }) {
      const engine = tickThreads > 1 ? "wasm-threads" : name;
      const nth = made[engine!]++;
      nowMs += 1000;
      return {
        tick(afterPhase) {
          if (nth > 0) played.push(engine!);
          nowMs += ((COST_MS[engine!] ?? THREADED_COST_MS) - 1) * slowdown(engine!, nth);
          afterPhase!("separation");
          nowMs += slowdown(engine!, nth);
        },
        census: () => ({ tick: 0, queued: 0, active: 0, killed: 7, breaches: 3 }),
        hash: () => hash(engine!, nth),
        enemies: () => assert.fail("A comparison reads no bodies."),
      };
    },
  };
  const run = (plan: Partial<ComparisonPlan> = {}) =>
    compareEngines({ bodies: [1000], seed: 1, ticks: 25, runs: 3, ...plan }, hooks);
  return { run, played, batches };
}

describe("the comparison of engines", () => {
  it("times the ticks alone: not the warm-up, the setting up or the pauses between turns", async () => {
    const [size] = await rig({ slowdown: (_, nth) => (nth === 0 ? 50 : 1) }).run();
    const { phaseMs, ...simd } = size!.engines["wasm-simd"];
    assert.deepEqual(simd, {
      ticksPerSecond: 500,
      nsPerBody: 2000,
      tickMs: { p50: 2, p99: 2, max: 2 },
      traceMs: Array(25).fill(2),
      hash: "same",
    });
    assert.deepEqual([phaseMs.separation, phaseMs.host, phaseMs.routing], [1, 1, 0]);
    assert.match(
      describeComparison(size!),
      /2\.50 times the speed of JavaScript: a factor of 1\.25 from Wasm itself \(24% of the gain\), and 2\.00 from SIMD \(76%\)\.$/,
    );
  });

  it("splits the gain over JavaScript among Wasm, SIMD and threads", async () => {
    const [size] = await rig().run({ bodies: [100_000], tickThreads: 2 });
    assert.match(
      describeComparison(size!),
      /on 2 threads runs at 4\.00 times .* 1\.25 from Wasm itself \(16% of the gain\), 2\.00 from SIMD \(50%\), and 1\.60 from threads \(34%\)\.$/,
    );
  });

  it("credits threads with nothing where the horde is too small for them", async () => {
    const [size] = await rig().run({ tickThreads: 2 });
    assert.equal(size!.shares.threads, 0);
    assert.match(describeComparison(size!), /SIMD runs at 2\.50 times.*stays on one thread/);
  });

  it("gives no share to what slows a tick, and checks the threads' hash too", async () => {
    const [size] = await rig({
      slowdown: (engine) => (engine === "wasm-threads" ? 4 : 1),
      hash: (engine) => (engine === "wasm-threads" ? "odd" : "same"),
    }).run({ bodies: [100_000], tickThreads: 2 });
    assert.deepEqual(
      [size!.shares.threads, size!.shares.simd.toFixed(2), size!.hashesEqual],
      [0, "0.76", false],
    );
  });

  it("gives the median run's ratio, with the lowest and the highest", async () => {
    const [size] = await rig({ slowdown: (engine, nth) => (engine === "js" ? [1, 4, 1, 2][nth]! : 1) }).run();
    assert.deepEqual(size!.ratios["js/wasm-simd"], { median: 5, min: 2.5, max: 10 });
    assert.equal(ratioRow(size!)["js/wasm-simd"], "5.00 (2.50 to 10.00)");
    assert.equal(size!.engines.js.ticksPerSecond, 100);
  });

  it("lets the engines take short turns, each going first in its turn", async () => {
    const { run, played } = rig();
    await run({ runs: 1, ticks: 30 });
    const batches = played.filter((_, tick) => tick % 10 === 0);
    assert.equal(batches.join(" "), "wasm-simd wasm js wasm js wasm-simd js wasm-simd wasm");
  });

  it("reports progress by bodies and ticks, ending at the whole", async () => {
    const { run, batches } = rig();
    await run({ bodies: [100, 300], ticks: 10, runs: 2 });
    assert.deepEqual(batches.map((progress) => progress.share).filter(Boolean), [0.125, 0.25, 0.625, 1]);
    assert.deepEqual(batches.at(-1)!.tickMs, COST_MS);
  });

  it("notices one engine that strays in one run", async () => {
    const [size] = await rig({
      hash: (engine, nth) => (engine === "wasm" && nth === 2 ? "odd" : "same"),
    }).run();
    assert.equal(size!.hashesEqual, false);
    assert.match(describeComparison(size!), /different states/);
  });
});

describe("statistics", () => {
  it("sorts as numbers", () => {
    assert.deepEqual(
      [median([10, 9, 100]), median([10, 9, 100, 2]), percentile([10, 9, 100], 0.99)],
      [10, 9.5, 100],
    );
  });

  it("thins a series without losing a spike", () => {
    assert.deepEqual(downsamplePeaks([1, 9, 1, 1, 1, 1, 7], 3), [9, 1, 7]);
    assert.deepEqual(downsamplePeaks([1, 2], 3), [1, 2]);
  });
});
