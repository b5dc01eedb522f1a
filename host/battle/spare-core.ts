import { type Core, reserveCore, type WorldSpec } from "../engine/index.ts";
import { type Battlefield, cellCosts } from "../map/battlefield.ts";

/** A core with this map's terrain, for a query to do with as it likes until it returns. */
export type SpareCore = (map: Battlefield) => Core;

/** Queries are synchronous and loading an engine is not, so it is loaded now. It takes its memory on first use. */
export async function reserveSpareCore(world: WorldSpec): Promise<SpareCore> {
  const create = await reserveCore(world);
  let core: Core | undefined;
  let laid: Battlefield | undefined;
  return (map) => {
    core ??= create();
    if (laid !== map) core.setTerrain(cellCosts((laid = map)));
    return core;
  };
}
