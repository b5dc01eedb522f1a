import { cellRect, cellsOf } from "../../common/geometry.ts";
import type { AbilitySpec, Core, DefenderId, HeroSpec, Rect } from "../../engine/index.ts";
import { CENTER, RING_METERS } from "./terrain.ts";
import { BUILDING_HP, BUILDINGS, ENDGATE_HP, HEROES, TOWER_HP, TOWERS, WALL_HP } from "./unit-stats.ts";

const TOWER_COUNT = 32;

export interface SiegeVillage {
  endgate: DefenderId;
  towers: DefenderId[];
  heroes: { id: DefenderId; maxHp: number }[];
}

/** A square about the Endgate. */
export function centeredSquare(meters: number): Rect {
  return { x: CENTER.x - meters / 2, y: CENTER.y - meters / 2, width: meters, height: meters };
}

/** The four sides of a rectangle, each starting at a corner, as rectangles that reach `depth` inward. */
export function sidesOf({ x, y, width, height }: Rect, depth: number): Rect[] {
  const [across, down] = [width - depth, height - depth];
  return [
    { x, y, width: across, height: depth },
    { x: x + across, y, width: depth, height: down },
    { x: x + depth, y: y + down, width: across, height: depth },
    { x, y: y + depth, width: depth, height: down },
  ];
}

/** The cells on the border of a square, a side at a time. */
export function borderCells(border: Rect): Rect[] {
  return sidesOf(border, 1).flatMap(cellsOf).map(cellRect);
}

/** Its towers take these weapons in turn. */
export function buildVillage(
  core: Core,
  weapons: AbilitySpec[] = TOWERS,
  roster: Omit<HeroSpec, "x" | "y">[] = HEROES,
): SiegeVillage {
  const endgate = core.addStructure({ role: "objective", ...centeredSquare(8), maxHp: ENDGATE_HP });

  const ring = borderCells(centeredSquare(RING_METERS));
  ring.forEach((cell, index) =>
    core.addStructure({ role: "wall", ...cell, maxHp: cyclicAt(WALL_HP, index) }),
  );
  const towers = Array.from({ length: TOWER_COUNT }, (_, tower) => {
    const cell = cyclicAt(ring, Math.floor(((tower + 0.5) * ring.length) / TOWER_COUNT));
    return core.addStructure({ role: "tower", ...cell, maxHp: TOWER_HP, ability: cyclicAt(weapons, tower) });
  });

  sidesOf(centeredSquare(64), 6).forEach(({ x, y }, index) => {
    const footprint = { x: x + 6, y: y + 6, width: 6, height: 6 };
    const ability = cyclicAt(BUILDINGS, index);
    core.addStructure({ role: "building", ...footprint, maxHp: BUILDING_HP, ability });
  });

  const posts = [[0, -12], [12, 0], [0, 26], [-26, 0], [-8, 8]] as const; // prettier-ignore
  const heroes = roster.map((hero, index) => {
    const [dx, dy] = cyclicAt(posts, index);
    return { id: core.addHero({ ...hero, x: CENTER.x + dx, y: CENTER.y + dy }), maxHp: hero.maxHp };
  });
  return { endgate, towers, heroes };
}

/** Past the end, it starts again from the first. */
export function cyclicAt<Item>(items: readonly Item[], index: number): Item {
  return items[index % items.length] as Item;
}
