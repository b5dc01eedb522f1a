import type { Core, DefenderId, Rect } from "../../engine/index.ts";
import { BUILDINGS, BUILDING_HP, ENDGATE_HP, ROSTER, TOWERS, TOWER_HP, WALL_HP } from "./unit-stats.ts";

export const CENTER = { x: 800, y: 450 };
export const RING_METERS = 96;
const TOWER_COUNT = 32;

export interface Stronghold {
  endgate: DefenderId;
  heroes: { id: DefenderId; maxHp: number }[];
}

/** A square about the Endgate. */
export function square(meters: number): Rect {
  return { x: CENTER.x - meters / 2, y: CENTER.y - meters / 2, width: meters, height: meters };
}

/** The four sides of a square, each starting at a corner, as rectangles that reach `depth` inward. */
export function sides({ x, y, width }: Rect, depth: number): Rect[] {
  const length = width - depth;
  return [
    { x, y, width: length, height: depth },
    { x: x + length, y, width: depth, height: length },
    { x: x + depth, y: y + length, width: length, height: depth },
    { x, y: y + depth, width: depth, height: length },
  ];
}

/** The cells on the border of a square, a side at a time. */
export function borderCells(border: Rect): Rect[] {
  return sides(border, 1).flatMap(({ x, y, width, height }) =>
    Array.from({ length: width * height }, (_, along) => ({
      x: x + (along % width),
      y: y + Math.floor(along / width),
      width: 1,
      height: 1,
    })),
  );
}

export function raiseStronghold(core: Core): Stronghold {
  const endgate = core.addStructure({ role: "objective", ...square(8), maxHp: ENDGATE_HP });

  const ring = borderCells(square(RING_METERS));
  ring.forEach((cell, index) => core.addStructure({ role: "wall", ...cell, maxHp: inTurn(WALL_HP, index) }));
  for (let tower = 0; tower < TOWER_COUNT; tower++) {
    const cell = inTurn(ring, Math.floor(((tower + 0.5) * ring.length) / TOWER_COUNT));
    core.addStructure({ role: "tower", ...cell, maxHp: TOWER_HP, ability: inTurn(TOWERS, tower) });
  }

  sides(square(64), 6).forEach(({ x, y }, index) => {
    const footprint = { x: x + 6, y: y + 6, width: 6, height: 6 };
    core.addStructure({
      role: "building",
      ...footprint,
      maxHp: BUILDING_HP,
      ability: inTurn(BUILDINGS, index),
    });
  });

  const posts = [[0, -12], [12, 0], [0, 26], [-26, 0], [-8, 8]] as const; // prettier-ignore
  const heroes = ROSTER.map((hero, index) => {
    const [dx, dy] = inTurn(posts, index);
    return { id: core.addHero({ ...hero, x: CENTER.x + dx, y: CENTER.y + dy }), maxHp: hero.maxHp };
  });
  return { endgate, heroes };
}

export function inTurn<Item>(items: readonly Item[], turn: number): Item {
  return items[turn % items.length] as Item;
}
