import assert from "node:assert/strict";
import { mock } from "node:test";
import { timeTicks } from "../../../../server/tools/drill/time-ticks.ts";

/** Ticks that only move the clock. */
async function timeOf(costsMs: number[], warmUpTicks: number) {
  let [nowMs, played] = [0, 0];
  const clock = mock.method(performance, "now", () => nowMs);
  const tick = () => void (nowMs += costsMs[played++]!);
  return timeTicks(
    tick,
    (ticks) => ticks / costsMs.length,
    warmUpTicks,
    () => {},
  ).finally(() => clock.mock.restore());
}

describe("a drill's warm-up", () => {
  it("is played, but left out of every time", async () => {
    const { ticks, meanMs, tickMs, traceMs } = await timeOf([90, 40, 1, 2, 6], 2);
    assert.deepEqual([ticks, meanMs, tickMs, traceMs], [5, 3, { p50: 2, p99: 6, max: 6 }, [1, 2, 6]]);
  });

  it("is refused if a wave ends within it", () => assert.rejects(timeOf([1, 1], 2), /ended at tick 2/));
});
