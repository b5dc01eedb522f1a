import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { RULES_VERSION } from "../../host/index.ts";
import { assertRefused, endgate, endgateJson, scratchFolder } from "../server/cli/endgate.ts";

const DRILL = "drill --bodies 200 --ticks 20 --warm-up 5".split(" ");

describe("endgate drill --baseline", () => {
  const scratch = scratchFolder();
  let recorded;

  /** The times are far from any machine's, so no outcome rests on the clock. */
  function baselineOf(meanMs: number, result = recorded): string[] {
    const samples = result.samples.map((sample) => ({ ...sample, meanMs }));
    writeFileSync(scratch("main.json"), `\uFEFF${JSON.stringify({ ...result, samples }, null, "\r\n")}`);
    return ["--baseline", scratch("main.json")];
  }

  before(async () => (recorded = await endgateJson(...DRILL, "--runs", "2")));

  it("records each run, the rules and a verdict", () => {
    const { samples, warmUpTicks, rules, verdict } = recorded;
    assert.deepEqual([samples.length, warmUpTicks, rules], [2, 5, RULES_VERSION]);
    assert.deepEqual(verdict, { passed: true, checks: [], warnings: [] });
  });

  it("exits with 99 after its results if it is slower, and runs as often as the baseline did", async () => {
    const report = ["--json", "--report", scratch("gate.html")];
    const { code, stdout, stderr } = await endgate(
      ...DRILL,
      ...baselineOf(1e-6),
      "--max-p99-ms",
      "1e9",
      ...report,
    );
    const { samples, verdict } = JSON.parse(stdout);
    assert.deepEqual([code, samples.length, verdict.passed], [99, 2, false]);
    assert.deepEqual(
      verdict.checks.map(({ name, passed }) => [name, passed]),
      [
        ["max-p99-ms", true],
        ["max-slowdown", false],
      ],
    );
    assert.match(stderr, /times the baseline's, over the limit of 1\.2\.\n$/);
    assert.match(readFileSync(scratch("gate.html"), "utf8"), /drill: failed.*Passed\..*Failed\./s);
  });

  it("passes a wave that is faster than its baseline", async () => {
    const wave = ["drill", "--wave-size", "3"];
    const { code, stdout } = await endgate(
      ...wave,
      ...baselineOf(1e6, await endgateJson(...wave)),
      "--max-slowdown",
      "1",
    );
    assert.equal(code, 0);
    assert.match(stdout, /mean ms.*within the limit of 1\.\n$/s);
  });

  it("exits with 1 before any work if the call is wrong", async () => {
    await assertRefused([...DRILL, "--ticks", "10000000", ...baselineOf(1)], /has --ticks 20 where/);
    await assertRefused([...DRILL, "--baseline", scratch("none.json")], /does not exist/);
    await assertRefused([...DRILL, "--max-slowdown", "1.1"], /needs --baseline/);
    await assertRefused([...DRILL, ...baselineOf(1), "--max-slowdown", "0.1"], /1\.1 for 10% slower/);
    await assertRefused([...DRILL, "--ticks", "5"], /less than --ticks/);
    await assertRefused([...DRILL, "--seed", "1-101", "--runs", "100"], /more than 10,000 runs/);
  });
});
