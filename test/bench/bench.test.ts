import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { timeCases } from "../../bench/time-cases.ts";
import { findCommit } from "../../bench/earlier-commit.ts";
import { isTargetMet, NEEDS_AGAINST } from "../../bench/results.ts";
import { resultsToMarkdown, replaceFiguresSection, withNewTargets } from "../../bench/markdown.ts";
import { runSuite } from "../../bench/run-suite.ts";
import { peakBytesInWindow } from "../../bench/wire/counting-proxy.ts";
import { gameInCombat } from "../../bench/combat-scene.ts";

describe("the benchmarks", function () {
  this.timeout(60_000);

  it("fail when a case throws, even long after its first call", () => {
    let calls = 0;
    const flaky = () => assert.ok(++calls < 100);
    assert.throws(() => timeCases({ flaky }), /The case "flaky" threw/);
  });

  it("take a suite's findings from its process, and none from one that ends without any", async () => {
    const suite = (body: string) => `data:text/javascript,export const suite = async (nowMs) => ${body}`;
    const result = runSuite(suite("({ targets: [], tables: { ticking: nowMs() > 0 } })"), "cpu");
    assert.equal(await runSuite(suite("process.exit(1)"), "wall"), null);
    assert.deepEqual(await result, { targets: [], tables: { ticking: true } });
  });

  it("call a target met only within its bound, and never without a figure", async () => {
    const target = { measure: "m", from: "f" };
    assert.deepEqual(
      [1.9, 2, NaN].map((ratio) => isTargetMet({ ...target, ratio, atLeast: 2 })),
      [false, true, false],
    );
    assert.deepEqual(
      [2.1, 2, NaN].map((ratio) => isTargetMet({ ...target, ratio, atMost: 2 })),
      [false, true, false],
    );
    const text = await resultsToMarkdown("", [
      { targets: [{ ...target, ratio: 0.5, atMost: 1 / 3 }], tables: {} },
    ]);
    assert.match(text, /0\.500 \| at most 0\.333 \| \*\*missed\*\*/);
  });

  it("hand a suite the earlier commit, and say of a target that needs one when there is none", async () => {
    const against = { name: "abc1234", folder: "f", cli: "c" };
    const path = "data:text/javascript,export const suite = async (_, against) => ({ tables: against })";
    assert.deepEqual(await runSuite(path, "wall", against), { tables: against });

    const target = { measure: "m", atMost: 1, ...NEEDS_AGAINST };
    assert.equal(isTargetMet(target), false);
    assert.match(await resultsToMarkdown("", [{ targets: [target] }]), /not measured .* `--against COMMIT`/);
  });

  it("find no commit for a name that is none, or that looks like an option", () => {
    assert.deepEqual(["no-such-commit", "--all", ""].map(findCommit), [null, null, null]);
  });

  it("find the busiest stretch wherever it starts", () => {
    const arrivals = [0, 9, 11, 18, 30].map((atMs) => ({ atMs, bytes: 1 }));
    assert.equal(peakBytesInWindow(arrivals, 10), 3);
  });

  it("replace the figures in the docs, and nothing else", () => {
    const page = readFileSync(new URL("../../docs/performance.md", import.meta.url), "utf8");
    const changed = replaceFiguresSection(page, "### $& new\n");
    assert.match(changed, /\n## Figures\n\n### \$& new\n\n## /);
    assert.deepEqual(changed.match(/^## .*/gm), page.match(/^## .*/gm));
  });

  it("put only the targets in the docs", async () => {
    const targets = [{ measure: "m", from: "f", ratio: 1, atMost: 2 }];
    const page = await withNewTargets("## Figures\n\nold\n\n## Next\n", "From here.", [
      { targets, tables: { Details: [{ a: "1" }] } },
    ]);
    assert.deepEqual(page.match(/^#.*/gm), ["## Figures", "### Targets", "## Next"]);
  });

  it("can still set their scene on the stock content", async () => {
    const { run, buildings } = (await gameInCombat(128)).snapshot();
    assert.deepEqual([run.phase, buildings.length], ["combat", 32]);
  });
});
