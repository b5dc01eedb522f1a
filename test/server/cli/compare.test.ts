import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createGame, RULES_VERSION } from "../../../host/index.ts";
import { comparisonCsv, comparisonMarkdown } from "../../../host/tools/compare/documents.ts";
import { createSiege } from "../../../host/tools/siege/siege.ts";
import { assertRefused, endgate, endgateJson, scratchFolder } from "./endgate.ts";

function readReport(path: string): string {
  const page = readFileSync(path, "utf8");
  assert.match(page, /^<!doctype html>.*<svg.*<\/html>$/s);
  assert.doesNotMatch(page, /<script|<img|<link|\b(src|href)=|url\(|NaN|undefined|Infinity/);
  return page;
}

describe("endgate compare", function () {
  this.timeout(120_000);
  const scratch = scratchFolder();

  it("plays the standard siege on every engine, and gives its figures as JSON and as a page", async () => {
    const options = ["--bodies", "300", "--seed", "5", "--ticks", "25", "--runs", "2", "--tick-threads", "3"];
    const files = ["--csv", scratch("compare.csv"), "--markdown", scratch("compare.md")];
    const result = await endgateJson("compare", ...options, ...files, "--report", scratch("compare.html"));
    const siege = await createSiege({ bodies: 300, seed: 5 });
    for (let tick = 0; tick < 25; tick++) siege.tick();

    const [size] = result.sizes;
    assert.deepEqual([result.hashesEqual, size.bodies, size.kills], [true, 300, siege.census().killed]);
    assert.equal(result.tickThreads, 3);
    assert.match(readReport(scratch("compare.html")), /stays on one thread.*3 threads against JavaScript/s);
    assert.equal(result.rules, RULES_VERSION);
    assert.equal(readFileSync(scratch("compare.csv"), "utf8"), comparisonCsv(result));
    assert.equal(readFileSync(scratch("compare.md"), "utf8"), comparisonMarkdown(result));
    assert.match(result.runtime, /^Node \d/);
    for (const engine of ["wasm-threads", "wasm-simd", "wasm", "js"]) {
      const { hash, phaseMs, ticksPerSecond, traceMs } = size.engines[engine];
      assert.deepEqual([hash, traceMs], [siege.hash(), undefined]);
      assert.ok(ticksPerSecond > 0 && Object.values<number>(phaseMs).every((ms) => ms > 0));
    }
    assert.ok(
      readReport(scratch("compare.html")).includes(`${size.ratios["js/wasm-simd"].estimate.toFixed(2)}×`),
    );
  });

  it("plays the scene that it is given", async () => {
    const result = await endgateJson(
      ..."compare --bodies 100 --scene march --ticks 5 --runs 1 --tick-threads 1".split(" "),
    );
    const march = await createSiege({ bodies: 100, scene: "march" });
    for (let tick = 0; tick < 5; tick++) march.tick();
    assert.deepEqual([result.scene, result.sizes[0].engines.js.hash], ["march", march.hash()]);
  });

  it("refuses a wrong call", async () => {
    await assertRefused(["compare", "--runs", "0"], /from 1 to 100/);
    await assertRefused(["compare", "--tick-threads", "65"], /from 1 to 64/);
    await assertRefused(["compare", "--bodies", "1-33"], /at most 32 sizes/);
  });
});

describe("--report", function () {
  this.timeout(120_000);
  const scratch = scratchFolder();

  it("keeps a file's name as text, and is written even if the drill misses its limit", async () => {
    const save = scratch("<img src onerror=alert(1)>.json");
    writeFileSync(
      save,
      JSON.stringify(((await createGame()).call("save.export") as { value: unknown }).value),
    );
    const options = ["--wave-size", "3", "--save", save, "--max-p99-ms", "0.000001"];
    const { code, stderr } = await endgate("drill", ...options, "--report", scratch("wave.html"));
    assert.equal(code, 99);
    assert.match(stderr, /over the limit/);
    assert.ok(readReport(scratch("wave.html")).includes("&#60;img src onerror=alert(1)&#62;.json"));
  });

  it("refuses a bad place before the work starts, and overwrites nothing but a page", async () => {
    const endless = ["drill", "--bodies", "100000", "--ticks", "10000000", "--report"];
    writeFileSync(scratch("village.json"), "mine");
    await assertRefused([...endless, scratch("missing", "report.html")], /does not exist/);
    await assertRefused([...endless, scratch()], /is a folder/);
    await assertRefused([...endless, scratch("village.json")], /ends in \.html/);
    assert.equal(readFileSync(scratch("village.json"), "utf8"), "mine");
  });
});
