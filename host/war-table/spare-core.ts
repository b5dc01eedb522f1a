import { Core } from "../engine/core.ts";
import { accepted } from "../engine/errors.ts";
import { instantiate } from "../engine/instance.ts";
import type { WorldSpec } from "../engine/specs.ts";
import { cells } from "../engine/units.ts";
import { type Battlefield, cellCosts } from "../map/battlefield.ts";

/** A core with this map's terrain, for a query to do with as it likes until it returns. */
export type SpareCore = (map: Battlefield) => Core;

/** Queries are synchronous and loading an engine is not, so it is loaded now. It takes its memory on first use. */
export async function reserveSpareCore(world: Required<WorldSpec>): Promise<SpareCore> {
  const instance = await instantiate(world.engine);
  let core: Core | undefined;
  let laid: Battlefield | undefined;
  const create = (): Core => {
    const { width, height, window, maxLiveEnemies, maxStructures, maxPolicies } = world;
    accepted(
      instance.exports.create(width, height, ...cells(window), maxLiveEnemies, maxStructures, maxPolicies),
      "create a spare world",
    );
    return new Core(instance, world);
  };
  return (map) => {
    core ??= create();
    if (laid !== map) core.setTerrain(cellCosts((laid = map)));
    return core;
  };
}
