// The life of a world: create it, give it terrain, reset it, tick it.
import { ABI_VERSION, Feature, Limit, NONE, Status } from "../abi";
import { within } from "../arithmetic";
import { clock } from "../clock";
import { abilities, createAbilities } from "../combat/abilities";
import { clearAreas, createAreas } from "../combat/areas";
import { clearCrush, createCrush } from "../combat/crush";
import { fireRules } from "../combat/damage-over-time";
import { createDeaths, deaths, hasRoomForDeaths } from "../combat/deaths";
import { clearEvents } from "../combat/display-events";
import { fireMap } from "../combat/fire-map";
import { morale } from "../combat/morale";
import { reactions } from "../combat/reactions";
import { createShotTargets } from "../combat/shooting";
import { clearTallies, createTallies } from "../combat/tallies";
import { features } from "../features";
import { clearArchetypes, createArchetypes } from "../horde/archetypes";
import { densityMap } from "../horde/density-map";
import { clearEntrances } from "../horde/entrances";
import { listing } from "../horde/listing";
import { allowFanning, createFanning } from "../horde/fanning";
import { clearPool, createPool } from "../horde/pool";
import { selection } from "../horde/selection";
import { clearResting, createResting } from "../horde/resting";
import { sortHorde } from "../horde/sorting";
import { createBins, sizeBins } from "../horde/spatial-bins";
import { clearFields, createFields } from "../routing/fields";
import { createHeroPaths } from "../routing/hero-paths";
import { pieces } from "../simulation/snapshot-pieces";
import { runNextPhase } from "../simulation/tick";
import { heroes } from "../village/heroes";
import { defendersNear } from "../village/nearby-defenders";
import { clearStructures, createStructures } from "../village/structures";
import { clearTraps, createTraps } from "../village/traps";
import { clearDefenders, createDefenders } from "../world/defenders";
import { BLOCK_METERS, createGrid } from "../world/grid";
import { buildLandFromTerrain, createLand } from "../world/passability";
import { hasColumns, isCreated, isRectangle } from "./argument-checks";

/** Rises whenever a signature, a unit or a layout changes. */
export function abiVersion(): i32 {
  return ABI_VERSION;
}

/** Switches on a `Feature`. Call it before `create`. */
export function enableFeature(feature: i32): i32 {
  if (hasColumns()) return Status.WrongOrder;
  if (!within(feature, Feature.Deaths, Feature.EditableTerrain)) return Status.BadArgument;
  features.bits |= 1 << feature;
  return Status.Ok;
}

/**
 * Sizes everything, once for each instance; memory never grows afterwards. Lengths are whole metres here, and
 * the window's edges lie on multiples of 4 or on the world's. Every cell is blocked until `applyTerrain`.
 */
export function create(
  width: i32,
  height: i32,
  windowX: i32,
  windowY: i32,
  windowWidth: i32,
  windowHeight: i32,
  maxBodies: i32,
  maxStructures: i32,
  maxPolicies: i32,
): i32 {
  if (hasColumns()) return Status.WrongOrder;
  const valid =
    within(width, 1, Limit.WorldMeters) &&
    within(height, 1, Limit.WorldMeters) &&
    isRectangle(windowX, windowY, windowWidth, windowHeight, width, height) &&
    isOnBlocks(windowX, windowWidth, width) &&
    isOnBlocks(windowY, windowHeight, height) &&
    within(maxBodies, 1, Limit.Bodies) &&
    within(maxStructures, 0, Limit.Structures) &&
    within(maxPolicies, 0, Limit.Policies);
  if (!valid) return Status.BadArgument;

  createGrid(width, height, windowX, windowY, windowWidth, windowHeight);
  createLand();
  createFields(maxPolicies);
  createHeroPaths();
  createDefenders(maxStructures);
  createStructures();
  createAbilities();
  createArchetypes();
  createPool(maxBodies);
  createBins(maxBodies);
  createResting();
  createFanning();
  createTallies();
  createDeaths();
  createTraps();
  createAreas();
  createCrush();
  createShotTargets();
  fireMap.create();
  selection.create();
  listing.create();
  densityMap.create();
  defendersNear.create();
  pieces.create();
  return reset(0);
}

function isOnBlocks(start: i32, length: i32, worldLength: i32): bool {
  return start % BLOCK_METERS == 0 && (length % BLOCK_METERS == 0 || start + length == worldLength);
}

/** Takes up what the caller has written to `Column.Terrain`, open ground at first, and resets the world. */
export function applyTerrain(): i32 {
  if (!isCreated()) return Status.WrongOrder;
  reset(0);
  buildLandFromTerrain();
  return Status.Ok;
}

/** Drops everything but the terrain, and starts the clock and the random stream afresh. */
export function reset(seed: i32): i32 {
  if (!isCreated()) return Status.WrongOrder;
  clock.reset(seed);
  clearTallies();
  clearEvents();
  deaths.count = 0;
  clearCrush();
  clearAreas();
  clearTraps();
  clearStructures();
  clearDefenders();
  clearPool();
  sizeBins(0, true);
  clearResting();
  allowFanning(false);
  sortHorde();
  clearEntrances();
  clearFields();
  heroes.leader = NONE;
  abilities.defined = 0;
  clearArchetypes();
  fireRules.clear();
  reactions.clear();
  morale.fleePercent = 0;
  return Status.Ok;
}

/** Advances 50 ms, or finishes a tick that `tickPhase` began. */
export function tick(): i32 {
  if (!isCreated()) return Status.WrongOrder;
  if (clock.phase == 0 && !hasRoomForDeaths()) return Status.Full;
  do runNextPhase();
  while (clock.phase != 0);
  return Status.Ok;
}

/** Runs one `Phase` and returns it, for callers that time them. Until the last, the world takes no orders. */
export function tickPhase(): i32 {
  if (!isCreated()) return Status.WrongOrder;
  const phase = clock.phase;
  if (phase == 0 && !hasRoomForDeaths()) return Status.Full;
  runNextPhase();
  return phase;
}
