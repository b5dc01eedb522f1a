// Sizing an instance and laying its terrain.
import { Column, Limit, Status } from "./built/abi.ts";
import { CoreError } from "./errors.ts";
import type { Instance } from "./instance.ts";
import type { EngineName, WorldSpec } from "./specs.ts";
import { cells, int32 } from "./units.ts";

/** Gives the world with its defaults, and an empty instance of its engine. */
export type LoadWorld = (spec: WorldSpec) => Promise<{ world: Required<WorldSpec>; instance: Instance }>;

export function withWorldDefaults(spec: WorldSpec, defaultEngine: EngineName): Required<WorldSpec> {
  const { width, height, maxLiveEnemies, maxStructures = 32_768, maxPolicies = 4 } = spec;
  const { engine = defaultEngine, tickThreads = 1, window = { x: 0, y: 0, width, height } } = spec;
  return { engine, width, height, window, maxLiveEnemies, maxStructures, maxPolicies, tickThreads };
}

export function createWorld({ exports }: Instance, world: Required<WorldSpec>): void {
  const { width, height, window, maxLiveEnemies, maxStructures, maxPolicies } = world;
  const status = exports.create(
    int32(width),
    int32(height),
    ...cells(window),
    int32(maxLiveEnemies),
    int32(maxStructures),
    int32(maxPolicies),
  );
  if (status === Status.Ok) return;
  throw new CoreError(
    "bad_argument",
    `Cannot create a world of ${width} x ${height} m for ${maxLiveEnemies} bodies. Its sides must be 1 to ` +
      `${Limit.WorldMeters} m, with the window inside on multiples of 4 m, and it holds at most ${Limit.Bodies} ` +
      `bodies, ${Limit.Structures} structures and ${Limit.Policies} policies.`,
  );
}

export function writeTerrain(instance: Instance, cellCount: number, cost: Uint8Array): void {
  if (!(cost instanceof Uint8Array) || cost.length !== cellCount) {
    throw new CoreError("bad_argument", `The terrain must be a Uint8Array of ${cellCount} cells.`);
  }
  instance.view(Uint8Array, Column.Terrain, cellCount).set(cost);
  instance.exports.applyTerrain();
}
