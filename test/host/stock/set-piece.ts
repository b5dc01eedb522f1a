/** Fights with the stock goblins, towers, traps and powers, in a village and against a wave of the test's own. */
import assert from "node:assert/strict";
import { sumBy } from "../../../host/common/statistics.ts";
import { createGame, stockContentFiles } from "../../../host/index.ts";
import { editSave, must } from "../play.ts";

/** On its map the shortest approach is from due north. */
const NORTHERN_SEED = 6;
const FORT_RADIUS = 8;
const PURSE = 100_000;
/** How often the player looks at the fight. */
const GLANCE_TICKS = 10;
const LONGEST_WAVE_TICKS = 10_000;

/** The point this far east and south of the Endgate's centre. */
export const at = (east, south) => ({ x: 800 + east, y: 450 + south });

/** The closed polyline of a square, whose outer edge is this far from the Endgate's centre. */
export function square(radius) {
  const [low, high] = [-radius, radius - 1];
  return [at(low, low), at(high, low), at(high, high), at(low, high), at(low, low)];
}

/** The polyline of a row of cells, this far south of the Endgate's centre. */
export const row = (south) => [at(-10, south), at(9, south)];

/** So many cells of a square, evenly spaced. With no offset the first is a corner. */
export function spreadOver(radius, count, offset = 0.5) {
  const [corners, side] = [square(radius), 2 * radius - 1];
  return Array.from({ length: count }, (_, index) => {
    const along = Math.floor(((index + offset) * 4 * side) / count);
    const [from, to] = corners.slice(Math.floor(along / side));
    const step = (axis) => from[axis] + Math.sign(to[axis] - from[axis]) * (along % side);
    return { x: step("x"), y: step("y") };
  });
}

export function buildWall(game, points, tier = 1) {
  must(game, "building.wall_chain.place", { points });
  for (let step = 1; step < tier; step++) must(game, "building.wall_run.upgrade", points[0]);
}

export function buildTowers(game, kind, cells, tier = 1) {
  for (const cell of cells) {
    const { buildingId } = must(game, "building.wall_tower.place", { kind, ...cell });
    for (let step = 1; step < tier; step++) must(game, "building.upgrade", { buildingId });
  }
}

export function layTraps(game, kind, ...lines) {
  for (const points of lines) must(game, "building.trap_chain.place", { kind, points });
}

/** A square wall close round the Endgate, with so many towers of each kind in the middle of its north side. */
export function buildFort(game, wallTier, towers = {}) {
  buildWall(game, square(FORT_RADIUS), wallTier);
  const kinds = Object.entries(towers).flatMap(([kind, count]) => Array(count).fill(kind));
  kinds.forEach((kind, index) => buildTowers(game, kind, [at(index - (kinds.length >> 1), -FORT_RADIUS)]));
}

/** What the walls, gates, towers, buildings and traps cost, at the catalog's prices. */
export function structureCost(game) {
  const { catalog, buildings, wallPieces, traps } = game.sharedSnapshot();
  const upTo = (tiers, tier) => sumBy(tiers.slice(0, tier), ({ price }) => price);
  const kinds = [...catalog.towers, ...catalog.buildings, ...catalog.traps];
  const kindOf = ({ kind }) => kinds.find((it) => it.kind === kind);
  return (
    sumBy(
      wallPieces,
      (it) => upTo(catalog.wallTiers, it.tier) + (it.kind === "gate" ? catalog.gatePrice : 0),
    ) +
    sumBy(buildings, (it) => upTo(kindOf(it).tiers, it.tier)) +
    sumBy(traps, (it) => kindOf(it).price)
  );
}

const sizeOf = (horde: Record<string, number>) => sumBy(Object.values(horde), (count) => count);

/**
 * A game whose waves all come in one column from the north. `horde` gives the count of each goblin, by its id less
 * "Goblin".
 */
export function gameAgainst(
  horde: Record<string, number>,
  spawnTicks: number,
  content = stockContentFiles(),
) {
  const size = sizeOf(horde);
  const mix = Object.entries(horde).map(([id, count]) => ({
    template: `Goblin${id}`,
    weight: (100 * count) / size,
  }));
  delete content["campaign.json"];
  const waves = content["waves.json"];
  const [first] = waves.scripts;
  delete first.untilWave;
  Object.assign(first, { spawnTicks, pulseTicks: 1, arcs: [{ turn: 0, widthPercent: 10 }], mix });
  Object.assign(waves, { firstSize: size, scripts: [first] });
  return createGame({ content, maxLiveEnemies: 8192 });
}

/** Starts afresh with energy to spare, and recruits these heroes at these posts. The Warden is otherwise far off. */
export function reset(game, posts = {}) {
  must(game, "run.start", { seed: NORTHERN_SEED });
  editSave(game, (save) => {
    // With full scouting, a drill is the planned wave at another size.
    Object.assign(save, { energy: PURSE, scoutingLevel: 3 });
    for (const hero of save.roster) {
      const post = { main: at(0, 44), ...posts }[hero.id];
      if (post) Object.assign(hero, { unlocked: true, post: { x: post.x + 0.5, y: post.y + 0.5 } });
    }
  });
}

/** Plays the wave and returns its report. `player` may give orders twice a second. */
export function fight(game, params = {}, player?) {
  must(game, "wave.start_next", params);
  for (let ticks = 0; game.run().phase === "combat"; ticks += GLANCE_TICKS) {
    assert.ok(ticks < LONGEST_WAVE_TICKS, "The wave does not end.");
    player?.(game.sharedSnapshot());
    game.tick(GLANCE_TICKS);
  }
  return must(game, "wave.report");
}

/** A set piece is played at two sizes, so that its outcome hangs on no single number. */
export const sizesOf = (horde) => [sizeOf(horde), 1.5 * sizeOf(horde)];

export function assertLost({ outcome, killed }) {
  assert.equal(outcome, "failed", `The village held, and killed ${killed}.`);
}

export function assertWon({ outcome, objectiveHp, objectiveMaxHp, killed }) {
  assert.equal(outcome, "cleared", `The village fell after ${killed} kills.`);
  assert.ok(objectiveHp > objectiveMaxHp / 2, `The Endgate barely held, with ${objectiveHp} hit points.`);
}
