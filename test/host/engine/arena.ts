// A small world with one goblin, for tests of the core alone.
import { createCore } from "../../../host/engine/index.ts";

export const PLAIN_BEHAVIOR = { heroLureMeters: 0, towerLureMeters: 0, leashMeters: 0, patienceTicks: 60 };
export const GRUNT = {
  hp: 30,
  metersPerSecond: 4,
  movement: 0,
  behavior: PLAIN_BEHAVIOR,
  strike: { cooldownTicks: 20, rangeMeters: 1.5, damage: 5 },
};
/** Stands all but still, so that a test decides who is in range. */
export const DUMMY = { ...GRUNT, hp: 1000, metersPerSecond: 0.01 };
export const HERO = {
  maxHp: 200,
  metersPerSecond: 8,
  attack: { cooldownTicks: 10, rangeMeters: 3, damage: 1 },
};

/** The objective is 4 x 4 at the centre, and unbreakable unless it is given hit points. */
export async function arena({
  size = 120,
  goblins = [GRUNT],
  movement = { breakMetersPerHp: 0.3 },
  objectiveHp = Infinity,
  terrain = undefined,
  seed = 1,
  ...world
} = {}) {
  const core = await createCore({
    width: size,
    height: size,
    maxLiveEnemies: 20_000,
    maxPolicies: 2,
    ...world,
  });
  if (terrain) core.setTerrain(terrain);
  core.reset(seed);
  core.defineMovement(movement);
  for (const goblin of goblins) core.defineGoblin(goblin);
  const middle = size / 2;
  const footprint = { x: middle - 2, y: middle - 2, width: 4, height: 4 };
  const objective = core.addStructure({ role: "objective", ...footprint, maxHp: objectiveHp });
  const build = (role, { x, y }, more = {}) =>
    core.addStructure({ role, x, y, width: 1, height: 1, maxHp: Infinity, ...more });
  const run = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) core.tick();
  };
  /** Returns how many ticks it took, or Infinity. */
  const runUntil = (done, limit) => {
    for (let tick = 0; tick <= limit; tick++, core.tick()) if (done()) return tick;
    return Infinity;
  };
  return { core, objective, middle, build, run, runUntil, points: () => pointsOf(core.bodies()) };
}

export function pointsOf({ count, id, x, y, archetype }) {
  return Array.from({ length: count }, (_, i) => ({ id: id[i], x: x[i], y: y[i], archetype: archetype[i] }));
}

/** How many cells a point's cell lies from the middle one: rings of `square` join at edges, of `slanted` only at corners. */
export const SHAPES = {
  square: (x, y, middle) => Math.max(Math.abs(Math.floor(x) - middle), Math.abs(Math.floor(y) - middle)),
  slanted: (x, y, middle) => Math.abs(Math.floor(x) - middle) + Math.abs(Math.floor(y) - middle),
};

export function cellsWhere(size, wanted) {
  const cells = [];
  for (let y = 0; y < size; y++) for (let x = 0; x < size; x++) if (wanted(x, y)) cells.push({ x, y });
  return cells;
}

export function ring(size, radius, shape = SHAPES.square) {
  return cellsWhere(size, (x, y) => shape(x, y, size / 2) === radius);
}

/** Fills cells in order, three bodies to each. */
export function pack(core, cells, count, archetypeOf = () => 0) {
  const spots = [[0.2, 0.2], [0.8, 0.35], [0.45, 0.8]]; // prettier-ignore
  for (let body = 0; body < count; body++) {
    const cell = cells[Math.floor(body / 3)];
    core.spawn(archetypeOf(body), { x: cell.x + spots[body % 3][0], y: cell.y + spots[body % 3][1] });
  }
}

/** The cells beyond a ring, the nearest first. */
export function outside(size, radius, shape = SHAPES.square) {
  const distance = ({ x, y }) => shape(x, y, size / 2);
  return cellsWhere(size, (x, y) => distance({ x, y }) > radius).sort((a, b) => distance(a) - distance(b));
}

/** The share of bodies that have another within `meters`. */
export function shareCrowded({ count, x, y }, meters) {
  const byX = Array.from({ length: count }, (_, body) => body).sort((a, b) => x[a] - x[b]);
  const crowded = new Set();
  byX.forEach((body, rank) => {
    for (let next = rank + 1; next < count && x[byX[next]] - x[body] < meters; next++) {
      const other = byX[next];
      if (Math.hypot(x[other] - x[body], y[other] - y[body]) < meters) crowded.add(body).add(other);
    }
  });
  return crowded.size / count;
}
