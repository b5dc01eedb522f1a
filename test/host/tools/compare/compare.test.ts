import assert from "node:assert/strict";
import { downsamplePeaks, median, percentile } from "../../../../host/common/statistics.ts";
import type { EngineName } from "../../../../host/index.ts";
import {
  compareEngines,
  type ComparisonHooks,
  type ComparisonPlan,
  type ComparisonProgress,
} from "../../../../host/tools/compare/time-engines.ts";
import { CoarseClockError, measureClockStep } from "../../../../host/tools/compare/clock.ts";
import { comparisonCsv, comparisonMarkdown } from "../../../../host/tools/compare/documents.ts";
import { describeComparison, ratioRow } from "../../../../host/tools/compare/tables.ts";

const COST_MS = { "wasm-simd": 2, wasm: 4, js: 5 };
const THREADED_COST_MS = 1.25;

/** An engine's siege number 0 is its warm-up. */
type BySiege<Value> = (engine: EngineName, nth: number) => Value;

/** Sieges that only move a clock: by their engine's cost in separation, and by 1 ms after the last phase. */
function rig({
  slowdown = () => 1,
  hash = () => "same",
  clockStepMs = 0,
}: { slowdown?: BySiege<number>; hash?: BySiege<string>; clockStepMs?: number } = {}) {
  let nowMs = 0;
  const made = { "wasm-simd": 0, wasm: 0, js: 0, "wasm-threads": 0 };
  const played: EngineName[] = [];
  const batches: ComparisonProgress[] = [];
  const hooks: ComparisonHooks = {
    nowMs: () => (clockStepMs > 0 ? nowMs - (nowMs % clockStepMs) : nowMs),
    clockStepMs,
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
      samplesMs: [2, 2, 2],
      tickMs: { p50: 2, p99: 2, max: 2 },
      traceMs: Array(25).fill(2),
      hash: "same",
    });
    assert.deepEqual([phaseMs.separation, phaseMs.host, phaseMs.routing], [1, 1, 0]);
    assert.match(
      describeComparison(size!),
      /2\.50 times the speed of JavaScript \(2\.50 to 2\.50\): a factor of 1\.25 from Wasm itself \(24% of the gain\), and 2\.00 from SIMD \(76%\)\.$/,
    );
    assert.deepEqual(size!.warnings, []);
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

  it("gives each run's ratio and an interval, and warns when that is wide", async () => {
    const [size] = await rig({ slowdown: (engine, nth) => (engine === "js" ? [1, 4, 1, 2][nth]! : 1) }).run();
    const { median, min, max, samples } = size!.ratios["js/wasm-simd"];
    assert.deepEqual([median, min, max, samples], [5, 2.5, 10, [10, 2.5, 5]]);
    // 5 × 2^(±4.303 / √3)
    assert.equal(ratioRow(size!)["js/wasm-simd"], "5.00 (0.89 to 27.98)");
    assert.equal(size!.engines.js.ticksPerSecond, 100);
    assert.match(
      size!.warnings.join("\n"),
      /^[^\n]*noisy: js\/wasm-simd .* 0\.89 to 27\.98; js\/wasm [^;]*$/,
    );
  });

  it("warns of a ratio that may be 1, and of a single run", async () => {
    const slowdown = (engine, nth) => (engine === "wasm" ? [1, 1.24, 1.25, 1.26][nth]! : 1);
    const [close] = await rig({ slowdown }).run();
    assert.match(
      close!.warnings.join("\n"),
      /^At 1,000 bodies, js\/wasm may be .* 0\.98 to 1\.02, so neither is shown to be faster\.$/,
    );
    const [single] = await rig().run({ runs: 1 });
    assert.deepEqual([single!.speedup.interval, ratioRow(single!)["js/wasm"]], [null, "1.25"]);
    assert.match(single!.warnings.join("\n"), /^At 1,000 bodies, one run gives no interval/);
  });

  it("gives factors that multiply to the whole, however the runs scatter", async () => {
    const slowdown = (engine, nth) => 1 + ((engine.length * (nth + 3) ** 2) % 11) / 4;
    for (const size of await rig({ slowdown }).run({ bodies: [1000, 100_000], tickThreads: 2 })) {
      const { wasm, simd, threads } = size.factors;
      assert.ok(size.speedup.min < size.speedup.max);
      assert.equal((wasm * simd * threads).toFixed(9), size.speedup.estimate.toFixed(9));
    }
  });

  it("takes longer turns on a coarse clock, and gives no time for a single tick", async () => {
    const { run, batches } = rig({ clockStepMs: 7 });
    const [size] = await run({ ticks: 200, runs: 2 });
    const turns = batches.filter(({ share }) => share > 0).map(({ ticks }) => ticks);
    assert.deepEqual(turns, [10, 30, 70, 150, 200, 280, 360, 400]);
    assert.ok(Math.abs(size!.speedup.estimate - 2.5) < 0.1);
    assert.equal(size!.engines.js.tickMs, null);
  });

  it("warns of runs that are short for the clock, and refuses those that it cannot see", async () => {
    const [size] = await rig({ clockStepMs: 2 }).run();
    assert.match(size!.warnings.join(), /step of 2 ms is coarse/);
    await assert.rejects(rig({ clockStepMs: 1000 }).run(), CoarseClockError);
  });

  it("finds a clock's step, though it is interrupted", () => {
    let reads = 0;
    assert.equal(
      measureClockStep(() => 0.1 * Math.floor(++reads / 9) + (reads > 4 ? 30 : 0)),
      0.1,
    );
  });

  it("writes CSV and Markdown in which the machine's name stays text", async () => {
    const result = {
      ...{ version: "1.2.3", rules: "beef", processor: '=A1 "<b>|', cores: 1, system: "S", runtime: "R" },
      ...{ scene: "siege" as const, seed: 1, ticks: 25, runs: 1, tickThreads: 1, clockStepMs: 0 },
      ...{ hashesEqual: true, sizes: await rig().run({ runs: 1 }) },
    };
    const [headings, , wasm, js, end] = comparisonCsv(result).split("\r\n");
    assert.match(headings!, /^bodies,engine,tickThreads,speedup,speedupLow,speedupHigh,ticksPerSecond,/);
    assert.match(wasm!, /^1000,wasm,1,1\.25,,,250,4000,4,4,4,/);
    assert.deepEqual([js!.split(",beef,")[1], end], [`"'=A1 ""<b>|, 1 core, S, R"`, ""]);

    const markdown = comparisonMarkdown(result);
    assert.match(markdown, /^\| 1,000 \| 2\.50 \| 1\.25 \| 2\.00 \| equal \|$/m);
    assert.match(markdown, /Warning:.* one run.*Endgate 1\.2\.3 with rules beef.* =A1 "\\<b\\>\\\|, 1 core/s);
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
