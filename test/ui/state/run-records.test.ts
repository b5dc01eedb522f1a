import assert from "node:assert/strict";
import { decodeRecords, type RunRecord, withRecord } from "../../../ui/state/run-records.ts";

const run = (changes: Partial<RunRecord>): RunRecord => ({
  ...{ contentName: "stock", seed: 1, difficulty: "standard", omens: [] },
  ...{ score: 100, wavesCleared: 1, won: false, ...changes },
});
const scoresOf = (runs: RunRecord[]) => runs.reduce(withRecord, []).map(({ score }) => score);

describe("the table of best runs", () => {
  it("keeps the best score of each way to begin, whatever the order of its omens", () => {
    const runs = [run({ score: 300, omens: ["a", "b"] }), run({ score: 200, omens: ["b", "a"] }), run({})];
    assert.deepEqual(scoresOf(runs), [300, 100]);
  });

  it("keeps five of each content, and none without a score", () => {
    const runs = [1, 2, 3, 4, 5, 6].map((seed) => run({ seed, score: 100 * seed }));
    const modded = [run({ contentName: "mod", score: 5 }), run({ contentName: "mod", seed: 2, score: 0 })];
    assert.deepEqual(scoresOf([...runs, ...modded]), [600, 500, 400, 300, 200, 5]);
  });

  it("reads what is sound, and leaves out the rest", () => {
    assert.deepEqual(decodeRecords([null, { ...run({}), omens: 3 }, run({}), run({})]), [run({})]);
    assert.deepEqual(decodeRecords("nonsense"), []);
  });
});
