// Sizing an instance and laying its terrain.
import { Column, Feature, Obstacle, Status } from "./built/abi.ts";
import { CoreError, orThrow } from "./errors.ts";
import { demand, expecting } from "./field-checks.ts";
import type { Instance } from "./instance.ts";
import { WORLD } from "./spec-checks.ts";
import type { EngineName, Rect, WorldSpec } from "./specs.ts";
import { cells } from "./units.ts";

const OBSTACLES: Record<Obstacle, string> = {
  [Obstacle.None]: "a walker there would have no way out",
  [Obstacle.Structure]: "it would block the ground under a structure",
  [Obstacle.Trap]: "it would block the ground under a trap",
  [Obstacle.Hero]: "it would block the ground under a hero",
  [Obstacle.Goal]: "it would block the ground under a goal",
};

/** Gives the world with its defaults, and an empty instance of its engine. */
export type LoadWorld = (spec: WorldSpec) => Promise<{ world: Required<WorldSpec>; instance: Instance }>;

export function withWorldDefaults(spec: WorldSpec, defaultEngine: EngineName): Required<WorldSpec> {
  demand(WORLD, spec, "create the world");
  const { width, height, maxLiveEnemies, maxStructures = 32_768, maxPolicies = 4 } = spec;
  const { engine = defaultEngine, tickThreads = 1, trackDeaths = false, editableTerrain = false } = spec;
  const window = { ...(spec.window ?? { x: 0, y: 0, width, height }) };
  const limits = { maxLiveEnemies, maxStructures, maxPolicies };
  return { engine, width, height, window, ...limits, tickThreads, trackDeaths, editableTerrain };
}

export function createWorld({ exports }: Instance, world: Required<WorldSpec>): void {
  const { width, height, window, maxLiveEnemies, maxStructures, maxPolicies } = world;
  if (world.trackDeaths) exports.enableFeature(Feature.Deaths);
  if (world.editableTerrain) exports.enableFeature(Feature.EditableTerrain);
  const status = exports.create(width, height, ...cells(window), maxLiveEnemies, maxStructures, maxPolicies);
  orThrow(status, "create the world");
}

export function writeTerrain(instance: Instance, cellCount: number, cost: Uint8Array): void {
  if (!(cost instanceof Uint8Array) || cost.length !== cellCount) {
    throw new CoreError("bad_argument", `The terrain must be a Uint8Array of ${cellCount} cells.`, "cost");
  }
  instance.view(Uint8Array, Column.Terrain, cellCount).set(cost);
  instance.exports.applyTerrain();
}

/** A refusal leaves the old bytes in place. */
export function writeTerrainPatch(
  instance: Instance,
  world: Required<WorldSpec>,
  rect: Rect,
  cost: number | Uint8Array,
): void {
  const { x, y, width, height } = rect;
  const isPatch = expecting(
    `a whole number from 0 to 255, or a Uint8Array of ${width * height} cells`,
    (value: number | Uint8Array) =>
      value instanceof Uint8Array
        ? value.length === width * height
        : Number.isInteger(value) && value >= 0 && value <= 255,
  );
  demand(isPatch, cost, "edit the terrain", "cost");
  const patch = typeof cost === "number" ? new Uint8Array(width * height).fill(cost) : cost;
  const terrain = instance.view(Uint8Array, Column.Terrain, world.width * world.height);
  const rows = Array.from({ length: height }, (_, row) => {
    const start = (y + row) * world.width + x;
    return terrain.subarray(start, start + width);
  });
  const before = rows.map((row) => row.slice());
  rows.forEach((row, index) => row.set(patch.subarray(index * width, (index + 1) * width)));
  const status = instance.exports.updateTerrain(x, y, width, height);
  if (status === Status.Ok) return;
  const obstacle = instance.exports.obstacleToEdit(x, y, width, height) as Obstacle;
  rows.forEach((row, index) => row.set(before[index] as Uint8Array));
  const action = `edit the terrain at ${x}, ${y}`;
  if (status === Status.Occupied)
    throw new CoreError("occupied", `Cannot ${action}: ${OBSTACLES[obstacle]}.`);
  orThrow(status, action);
}
