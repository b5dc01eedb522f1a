import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { maximum } from "../../host/common/statistics.ts";
import { LIMITS } from "../../host/index.ts";
import { formatCount } from "../../host/tools/format.ts";
import { createSiege } from "../../host/tools/siege/siege.ts";
import { gameInCombat } from "../combat-scene.ts";
import type { Suite } from "../results.ts";
import { runTicks } from "../timing.ts";

const MB = 1e6;
const allowedBytes = (pool: number): number => 64 * MB + 128 * pool;
const inMb = (bytes: number): string => (bytes / MB).toFixed(1);

/** The wrapper keeps its instance to itself, so each is noted as it is made. They are all kept from collection. */
const memories: WebAssembly.Memory[] = [];
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(module: WebAssembly.Module, imports?: WebAssembly.Imports) {
    super(module, imports);
    memories.push(this.exports.memory as WebAssembly.Memory);
  }
};

interface Reading {
  resident: number;
  /** What is alive on the JavaScript heap. */
  heap: number;
  wasm: number;
}

async function read(): Promise<Reading> {
  assert.ok(gc, "Node needs --expose-gc.");
  gc();
  // Freed pages go back to the system from another thread.
  await sleep(500);
  const { rss, heapUsed } = process.memoryUsage();
  return {
    resident: rss,
    heap: heapUsed,
    wasm: memories.reduce((total, { buffer }) => total + buffer.byteLength, 0),
  };
}

const kept: unknown[] = [];

/** What the process gains by making something and keeping it. */
async function costOf(make: () => Promise<unknown>): Promise<Omit<Reading, "heap">> {
  const before = await read();
  kept.push(await make());
  const after = await read();
  assert.ok(after.wasm > before.wasm, "No Wasm instance was seen.");
  return { resident: after.resident - before.resident, wasm: after.wasm - before.wasm };
}

async function fullSiege(bodies: number): Promise<unknown> {
  const siege = await createSiege({ bodies });
  runTicks(siege, 10);
  return siege;
}

export const suite: Suite = async () => {
  // Compiled code and the garbage collector's nursery belong to the process, however many games it holds.
  kept.push(await gameInCombat(128));
  const costs = [
    { scene: "a game at war", pool: 128, ...(await costOf(() => gameInCombat(128))) },
    { scene: "a game at war", pool: 131_072, ...(await costOf(() => gameInCombat(131_072))) },
    { scene: "the siege", pool: LIMITS.liveEnemies, ...(await costOf(() => fullSiege(LIMITS.liveEnemies))) },
  ];
  const worst = (kind: "resident" | "wasm"): number =>
    maximum(costs.map((cost) => cost[kind] / allowedBytes(cost.pool)));

  const siege = await createSiege({ bodies: 3000 });
  runTicks(siege, 5000);
  const before = await read();
  runTicks(siege, 20_000);
  const after = await read();
  const growth = (kind: keyof Reading): string => `${inMb(after[kind] - before[kind])} MB`;

  const from = "the worst of three pools";
  return {
    targets: [
      { measure: "resident growth / (64 MB + 128 B a slot)", ratio: worst("resident"), atMost: 1, from },
      { measure: "Wasm memory / (64 MB + 128 B a slot)", ratio: worst("wasm"), atMost: 1, from },
      {
        measure: "Wasm memory, after / before 20,000 ticks",
        ratio: after.wasm / before.wasm,
        atMost: 1,
        from: `${formatCount(siege.census().killed)} kills`,
      },
      {
        measure: "resident growth over 20,000 ticks / 1 MB of noise",
        ratio: Math.max(0, after.resident - before.resident) / MB,
        atMost: 1,
        from: `resident ${growth("resident")}, live heap ${growth("heap")}`,
      },
    ],
    tables: {
      "Memory, with the pool full": costs.map(({ scene, pool, resident, wasm }) => ({
        scene,
        pool: formatCount(pool),
        "resident growth MB": inMb(resident),
        "Wasm memory MB": inMb(wasm),
        "allowed MB": inMb(allowedBytes(pool)),
      })),
    },
  };
};
