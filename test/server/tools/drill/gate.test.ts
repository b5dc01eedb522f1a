import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { UserError } from "../../../../server/common/user-error.ts";
import { matchBaselines } from "../../../../server/tools/drill/baseline.ts";
import { judgeDrills } from "../../../../server/tools/drill/gate.ts";
import { combineRounds, inRounds } from "../../../../server/tools/drill/runs.ts";
import { settingsOf } from "../../../../server/tools/drill/settings.ts";

/** What `endgate drill --bodies 10000 --ticks 200 --warm-up 50 --runs 5 --json` once printed. */
const TEXT = readFileSync(new URL("../../../fixtures/drill-baseline.json", import.meta.url), "utf8");
const RECORDED = JSON.parse(TEXT);

/** The recorded runs again, each slowed by its factor. */
function runsSlowedBy(factors: number[], changes = {}) {
  return factors.map((factor, run) => {
    const { meanMs, p50, p99, max } = RECORDED.samples[run];
    const tickMs = { p50: factor * p50, p99: factor * p99, max: factor * max };
    const times = { meanMs: factor * meanMs, tickMs, traceMs: [factor] };
    return { ...RECORDED, machine: RECORDED.machines[0], ...times, ...changes };
  });
}

function gate(factors: number[], maxSlowdown?: number, changes = {}) {
  const drills = combineRounds(runsSlowedBy(factors, changes), factors.length);
  return judgeDrills(drills, { baselines: matchBaselines("main.json", TEXT, drills), maxSlowdown });
}

function assertRefuses(text: string, drill, sentence: RegExp) {
  assert.throws(
    () => matchBaselines("main.json", text, [drill]),
    (error) => error instanceof UserError && error.exitCode === 1 && sentence.test(error.message),
  );
}

describe("a drill's baseline gate", () => {
  it("passes the baseline's own timings", () => {
    const { passed, checks, warnings } = gate([1, 1, 1, 1, 1]);
    assert.deepEqual([passed, checks[0].value, checks[0].limit, warnings], [true, 1, 1.2, []]);
    assert.ok(gate([1, 1, 1, 1, 1], 1).passed);
  });

  it("fails a drill that is twice as slow, unless the limit allows that", () => {
    const { passed, checks, warnings } = gate([2, 2, 2, 2, 2], 1.5);
    const [{ name, value, interval, message }] = checks;
    assert.deepEqual([passed, name, value, warnings], [false, "max-slowdown", 2, []]);
    assert.ok(interval.low > 1.5 && interval.low < 2 && interval.high > 2);
    assert.match(
      message,
      /10,000 bodies on wasm-simd, seed 1, took 2\.000 times .* over the limit of 1\.5\.$/,
    );
    assert.ok(gate([2, 2, 2, 2, 2], 2).passed);
  });

  it("is not swayed by two runs in five, but warns of them", () => {
    const [disturbed, lucky] = [gate([1, 9, 1, 9, 1]), gate([2, 1, 2, 1, 2])];
    assert.deepEqual([disturbed.passed, lucky.passed], [true, false]);
    for (const { warnings } of [disturbed, lucky]) assert.match(warnings.join(), /either side of its limit/);
  });

  it("warns of too few runs, another machine, a busy one and changed work", () => {
    const { passed, warnings } = gate([1], 2, {
      machine: { ...RECORDED.machines[0], cores: 96 },
      hash: "0",
      cpuShare: 0.6,
    });
    assert.ok(passed);
    assert.match(warnings.join("\n"), /60% of a core.*\n.*96 cores.*\n.*another state.*\n.*too few/);
  });

  it("refuses a baseline of other work, and names the difference", () => {
    for (const [change, sentence] of [
      [{ scene: "tide" }, /has --scene siege where this drill has --scene tide\./],
      [{ bodies: 5, seed: 2 }, /--bodies 10000 and --seed 1 where this drill has --bodies 5 and --seed 2\./],
      [{ engine: "js" }, /--engine wasm-simd where .* --engine js/],
      [{ tickThreads: 2 }, /--tick-threads 1 where .* --tick-threads 2/],
      [{ ticks: 600 }, /--ticks 200 where/],
      [{ warmUpTicks: 0 }, /--warm-up 50 where/],
    ])
      assertRefuses(TEXT, { ...RECORDED, ...change }, sentence);
  });

  it("knows a wave's village by its save, however that is laid out", () => {
    const job = { engine: "js", tickThreads: 1, seed: 1, warmUpTicks: 0, waveSize: 9, maxLiveEnemies: 9 };
    const on = (text?: string) => settingsOf({ ...job, save: text && { path: "village.json", text } });
    const { hash, samples, machines, cpuShare } = RECORDED;
    const text = JSON.stringify({ ...on('{"a":1}'), seed: 77, hash, samples, machines, cpuShare });
    assert.equal(matchBaselines("main.json", text, [on('{\r\n "a": 1 }')]).length, 1);
    assertRefuses(text, on('{"a":2}'), /--save with the digest \w+ where this drill has --save with/);
    assertRefuses(text, on(), /this drill has no --save/);
    assertRefuses(TEXT, on(), /it has --bodies where this drill has --wave-size/);
  });

  it("finds each drill among several, in any order", () => {
    const other = { ...RECORDED, engine: "js", hash: "other" };
    const found = matchBaselines("main.json", JSON.stringify({ runs: [RECORDED, other] }), [other, RECORDED]);
    assert.deepEqual(
      found.map(({ hash }) => hash),
      ["other", RECORDED.hash],
    );
  });

  it("says what is wrong with a file that is no baseline", () => {
    for (const [text, sentence] of [
      ["\n", /it is empty/],
      [TEXT.slice(0, 99), /not JSON/],
      ["[".repeat(1e5), /levels deep/],
      ["null", /not a drill's result/],
      ['{"runs":[]}', /not a drill's result/],
      [JSON.stringify({ ...RECORDED, samples: [{ meanMs: 0 }] }), /not a drill's result/],
      [JSON.stringify({ ...RECORDED, samples: undefined }), /kept no samples/],
    ])
      assertRefuses(text, RECORDED, sentence);
  });
});

describe("a drill's runs", () => {
  it("take turns with those of other drills, and are gathered again", () => {
    assert.deepEqual(inRounds(["a", "b"], 2), ["a", "b", "a", "b"]);
    const times = [1, 10, 3, 90, 2, 20];
    const runs = times.map(
      (ms) => runsSlowedBy([1], { meanMs: ms, tickMs: { p50: ms, p99: ms, max: ms } })[0],
    );
    const [first, second] = combineRounds(runs, 3);
    assert.deepEqual(
      first.samples.map(({ meanMs }) => meanMs),
      [1, 3, 2],
    );
    assert.deepEqual([second.meanMs, second.tickMs], [20, { p50: 20, p99: 20, max: 90 }]);
  });

  it("must end in one state", () => {
    const runs = [...runsSlowedBy([1]), ...runsSlowedBy([1], { hash: "odd" })];
    assert.throws(() => combineRounds(runs, 2), /different states/);
  });
});
