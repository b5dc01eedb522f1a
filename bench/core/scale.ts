import assert from "node:assert/strict";
import { median } from "../../host/common/statistics.ts";
import { LIMITS } from "../../host/index.ts";
import { type Clock, PHASES, recordOf, TimedSiege } from "../../host/tools/compare/timed-siege.ts";
import { formatCount, formatNumber } from "../../host/tools/format.ts";
import { createSiege, type Siege } from "../../host/tools/siege/siege.ts";
import type { Suite } from "../results.ts";
import { createWarmSiege, timeInterleaved } from "../timing.ts";
import { RECAST_CAPACITY } from "./recast.ts";

const TICKS = 200;
const REAL_TIME_MS = 50;
const STEP_BODIES = 10_000;

interface Trial {
  bodies: number;
  medianMs: number;
}

/** A horde that has thinned, or is not fighting, would be cheaper than the one that the figure names. */
function assertStillFighting(siege: Siege, bodies: number): void {
  const { active, killed, breaches } = siege.census();
  assert.ok(active > 0.99 * bodies, `Only ${active} of ${bodies} bodies are alive.`);
  assert.ok(killed > 0 && breaches > 0, `There were ${killed} kills and ${breaches} breaches.`);
}

/** Aims just under the size that the last trial points to, until a siege that was really played keeps real time. */
async function findCapacity(nowMs: Clock, last: Trial): Promise<Trial> {
  const aim = (0.98 * last.bodies * REAL_TIME_MS) / last.medianMs;
  const bodies = Math.min(LIMITS.liveEnemies, aim - (aim % STEP_BODIES));
  const siege = await createSiege({ bodies });
  const [tickMs] = timeInterleaved(nowMs, TICKS, [siege]);
  assertStillFighting(siege, bodies);
  const trial = { bodies, medianMs: median(tickMs) };
  return trial.medianMs <= REAL_TIME_MS ? trial : findCapacity(nowMs, trial);
}

export const suite: Suite = async (nowMs) => {
  const small = new TimedSiege(await createWarmSiege({ bodies: 100_000 }), nowMs);
  const large = new TimedSiege(await createSiege({ bodies: 1_000_000 }), nowMs);
  for (let played = 0; played < TICKS; played += 10) for (const timed of [small, large]) timed.play(10);
  assertStillFighting(large.siege, 1_000_000);
  const { tickMs, phaseMs } = large.finish();
  const [smallMs, largeMs] = [median(small.finish().tickMs), median(tickMs)];
  const capacity = await findCapacity(nowMs, { bodies: 1_000_000, medianMs: largeMs });
  return {
    targets: [
      {
        measure: "bodies in a 50 ms median tick / recast's 24,000",
        ratio: capacity.bodies / RECAST_CAPACITY,
        atLeast: 20,
        from: `${formatCount(capacity.bodies)} bodies in ${formatNumber(capacity.medianMs)} ms`,
      },
      {
        measure: "time a body, 1,000,000 / 100,000",
        ratio: largeMs / (10 * smallMs),
        atMost: 1.3,
        from: `${formatNumber(largeMs)} ns / ${formatNumber(10 * smallMs)} ns`,
      },
    ],
    tables: {
      "Milliseconds of a tick at 1,000,000 bodies": [
        recordOf(PHASES, (phase) => (phaseMs[phase] / TICKS).toFixed(2)),
      ],
    },
  };
};
