import { createCore, type EngineName, ENGINES, type Rect } from "../../host/engine/index.ts";
import {
  CENTER,
  MAP_SIZE,
  ROUTING_WINDOW,
  scatterTerrain,
  seededRandom,
} from "../../host/tools/siege/terrain.ts";
import { MOVEMENTS } from "../../host/tools/siege/unit-stats.ts";
import { buildVillage } from "../../host/tools/siege/village.ts";
import type { Suite } from "../results.ts";
import { timeCases } from "../time-cases.ts";

/** Returns what rebuilds one policy's field over the siege's ground. */
async function rebuilder(engine: EngineName, window?: Rect): Promise<() => void> {
  const core = await createCore({ engine, ...MAP_SIZE, window, maxLiveEnemies: 1 });
  core.setTerrain(scatterTerrain(seededRandom(1)));
  const movement = core.defineMovement(MOVEMENTS.direct);
  buildVillage(core);
  return () => {
    // Building makes the field stale, and asking the way solves it.
    core.removeStructure(
      core.addStructure({ role: "wall", x: 820, y: 470, width: 1, height: 1, maxHp: 100 }),
    );
    core.route(movement, CENTER);
  };
}

export const suite: Suite = async () => {
  const cases: Record<string, () => void> = {};
  for (const engine of ENGINES)
    cases[`the game's two scales, \`${engine}\``] = await rebuilder(engine, ROUTING_WINDOW);
  cases["all 1600 x 900 m at 1 m, `wasm-simd`"] = await rebuilder("wasm-simd");
  return { tables: { "Rebuilding one policy's field": timeCases(cases) } };
};
