import assert from "node:assert/strict";
import { randomStream } from "../../../host/common/random.ts";
import { geometricMeanInterval, slowdownInterval } from "../../../host/tools/intervals.ts";

const TRIALS = 4000;

/** The share of intervals that hold a true ratio of 2, when each sample is out by about 20%. */
function coverage(intervalOf) {
  const random = randomStream(1, "noise");
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const draw = (count, center) => Array.from({ length: count }, () => center * Math.exp(0.2 * normal()));
  const intervals = Array.from({ length: TRIALS }, () => intervalOf(draw));
  return intervals.filter(({ low, high }) => low <= 2 && 2 <= high).length / TRIALS;
}

describe("confidence intervals", () => {
  it("hold a geometric mean 95 times in 100", () => {
    for (const runs of [2, 3, 5, 11, 12, 30]) {
      const share = coverage((draw) => geometricMeanInterval(draw(runs, 2)));
      assert.ok(Math.abs(share - 0.95) < 0.012, `${share} with ${runs} runs`);
    }
  });

  it("hold a slowdown at least as often, and not much more", () => {
    for (const [before, after] of [
      [4, 4],
      [5, 5],
      [3, 8],
      [10, 10],
    ]) {
      const share = coverage((draw) => slowdownInterval(draw(before, 1), draw(after, 2)));
      assert.ok(share > 0.94 && share < 0.985, `${share} with ${before} and ${after} runs`);
    }
  });

  it("are not given for too few samples", () => {
    assert.deepEqual([geometricMeanInterval([2]), slowdownInterval([1, 2, 3], [4, 5, 6])], [null, null]);
  });
});
