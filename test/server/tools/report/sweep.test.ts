import assert from "node:assert/strict";
import { sweepPage } from "../../../../server/tools/report/sweep.ts";
import { summarizeSweep } from "../../../../server/tools/sweep/summary.ts";

describe("a sweep's report", () => {
  it("tells for each wave who cleared it at once, who on a retry, and who gave up", () => {
    const run = (...fought: [wave: number, cleared: boolean][]) => ({
      seed: 1,
      wavesCleared: fought.filter(([, cleared]) => cleared).length,
      failures: fought.filter(([, cleared]) => !cleared).length,
      hash: "",
      score: 0,
      bought: [],
      attempts: fought.map(([wave, cleared]) => ({
        wave,
        cleared,
        ticks: 200,
        breaches: 0,
        liveMax: 9,
        kills: { fire: 3, arrow: 1 },
      })),
    });
    const runs = [
      run([1, true], [2, true]),
      run([1, true], [2, false], [2, true]),
      run([1, true], [2, true]),
      run([1, false], [1, false], [1, false]),
    ]; // prettier-ignore
    const options = { bot: "builder", difficulty: "gentle", engine: "js", content: ["<b>mod"] };
    const { markup } = sweepPage({ options, runs, summary: summarizeSweep(runs, 2), verdict: "", rows: [] });
    assert.deepEqual(
      markup.match(/(?<=width:)[\d.]+(?=%)/g)!.map(Number),
      [75, 0, 25, 50, 25, 0, 100, 33.33],
    );
    assert.match(markup, /Wave 1.*3 of 4.*Wave 2.*3 of 3.*&#60;b&#62;mod/s);
  });
});
