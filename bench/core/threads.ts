/** Every ratio here is of total times on the wall clock, since CPU time would add up the threads. */
import assert from "node:assert/strict";
import { mean } from "../../host/common/statistics.ts";
import { formatCount, formatNumber, type TableRow } from "../../host/tools/format.ts";
import { createSiege, type Siege } from "../../host/tools/siege/siege.ts";
import { withBusyCores } from "../busy-cores.ts";
import type { EarlierCommit } from "../earlier-commit.ts";
import { createEarlierSiege } from "../earlier-siege.ts";
import { NEEDS_AGAINST, type Suite, type SuiteResult, type Target } from "../results.ts";
import { assertStillFighting, createWarmSiege, timeInterleaved, wallClock } from "../timing.ts";

const BODIES = 1_000_000;
/** Each is played from the scene's first tick. A siege grows cheaper as more of its horde jams and rests. */
const TICKS = { siege: 1200, march: 300, busy: 200, few: 6000 };
const STRETCH_TICKS = 200;

function ratioOf(overMs: number[], underMs: number[]): Pick<Target, "ratio" | "from"> {
  const [over, under] = [mean(overMs), mean(underMs)];
  const from = `${formatNumber(over)} ms / ${formatNumber(under)} ms, the means of ticks 1 to ${formatCount(overMs.length)}`;
  return { ratio: over / under, from };
}

function assertSameState(one: Siege, two: Siege): void {
  assert.equal(two.hash(), one.hash(), "Two threads ended in another state than one.");
}

function stretchRows(columns: Record<string, number[]>): TableRow[] {
  return Array.from({ length: TICKS.siege / STRETCH_TICKS }, (_, stretch) => {
    const [from, to] = [stretch * STRETCH_TICKS, (stretch + 1) * STRETCH_TICKS];
    const means = Object.entries(columns).map(([name, ms]) => [name, formatNumber(mean(ms.slice(from, to)))]);
    return { ticks: `${formatCount(from + 1)} to ${formatCount(to)}`, ...Object.fromEntries(means) };
  });
}

async function siege(against: EarlierCommit | null): Promise<Required<SuiteResult>> {
  const one = await createWarmSiege({ bodies: BODIES });
  const two = await createWarmSiege({ bodies: BODIES, tickThreads: 2 });
  const earlier = against ? [await createEarlierSiege(against, { bodies: BODIES })] : [];
  const [oneMs, twoMs, earlierMs = []] = timeInterleaved(wallClock, TICKS.siege, [one, two, ...earlier]);
  for (const played of [one, ...earlier]) assertStillFighting(played, BODIES);
  assertSameState(one, two);
  const columns = {
    ...(against && { [against.name]: earlierMs }),
    "one thread": oneMs,
    "two threads": twoMs,
  };
  return {
    targets: [
      {
        measure: `${against?.name ?? "an earlier commit"} / now, the siege of 1,000,000 on one thread`,
        atLeast: 1.3,
        ...(against ? ratioOf(earlierMs, oneMs) : NEEDS_AGAINST),
      },
      { measure: "one thread / two, the siege of 1,000,000", atLeast: 1.6, ...ratioOf(oneMs, twoMs) },
    ],
    tables: { "Milliseconds of a mean tick, as the siege of 1,000,000 goes on": stretchRows(columns) },
  };
}

async function march(): Promise<Target[]> {
  const scene = { bodies: BODIES, scene: "march" } as const;
  const one = await createWarmSiege(scene);
  const two = await createWarmSiege({ ...scene, tickThreads: 2 });
  const restless = await createSiege({ ...scene, resting: false });
  const [oneMs, twoMs, restlessMs] = timeInterleaved(wallClock, TICKS.march, [one, two, restless]);
  assertSameState(one, two);
  return [
    { measure: "one thread / two, the march of 1,000,000", atLeast: 1.6, ...ratioOf(oneMs, twoMs) },
    { measure: "resting on / off, the march of 1,000,000", atMost: 1.05, ...ratioOf(oneMs, restlessMs) },
  ];
}

async function twoOverOne(
  bodies: number,
  time: (sieges: [Siege, Siege]) => Promise<[number[], number[]]>,
): Promise<Pick<Target, "ratio" | "from">> {
  const [two, one] = [await createWarmSiege({ bodies, tickThreads: 2 }), await createWarmSiege({ bodies })];
  const [twoMs, oneMs] = await time([two, one]);
  assertSameState(one, two);
  return ratioOf(twoMs, oneMs);
}

export const suite: Suite = async (_nowMs, against) => {
  const few = await twoOverOne(1000, async (sieges) => timeInterleaved(wallClock, TICKS.few, sieges));
  const { targets, tables } = await siege(against);
  targets.push(...(await march()));
  const busy = await twoOverOne(BODIES, (sieges) =>
    withBusyCores(() => timeInterleaved(wallClock, TICKS.busy, sieges)),
  );
  targets.push(
    {
      measure: "two threads / one, the siege of 1,000,000, with every core kept busy",
      atMost: 1.15,
      ...busy,
    },
    { measure: "two threads / one, 1,000 bodies", atMost: 1.05, ...few },
  );
  return { targets, tables };
};
