/** The standard siege: a walled, towered and garrisoned village under a horde that never thins. */
import type { Core, Rect } from "../../engine/index.ts";
import type { Deployment, HordePlan, Scene } from "./scene.ts";
import { type MapSize, RING_METERS, ROUTING_WINDOW } from "./terrain.ts";
import { ARCHETYPES, ENDGATE_HP } from "./unit-stats.ts";
import { borderCells, buildVillage, centeredSquare, type SiegeVillage, sidesOf } from "./village.ts";

/** Where bodies stand in a cell: three to it in the press at the wall, one in the ranks behind. */
const PACKED = [[0.17, 0.2], [0.83, 0.35], [0.45, 0.8]] as const; // prettier-ignore
const MARCHING = [[0.5, 0.5]] as const;
export const ENTRANCE_DEPTH_METERS = 16;

export const RING_SCENE: Scene = {
  window: () => ROUTING_WINDOW,
  archetypes: ARCHETYPES,
  deploy: (core, horde) => besiege(core, buildVillage(core), horde),
};

/** Surrounds a village. After each tick its Endgate is mended and its downed heroes are revived. */
export function besiege(core: Core, { endgate, heroes }: SiegeVillage, horde: HordePlan): Deployment {
  const rear = clipped(centeredSquare(placeHorde(horde) + 2 * ENTRANCE_DEPTH_METERS), horde.map);
  for (const entrance of sidesOf(rear, ENTRANCE_DEPTH_METERS)) core.addEntrance(entrance);
  return {
    endgate,
    afterTick() {
      core.setHp(endgate, ENDGATE_HP);
      for (const { id, maxHp } of heroes) if (core.hp(id) === 0) core.setHp(id, maxHp);
    },
  };
}

function clipped({ x, y, width, height }: Rect, map: MapSize): Rect {
  const top = Math.max(y, 0);
  return { x, y: top, width, height: Math.min(y + height, map.height) - top };
}

/** Places the horde in squares outward from the ring, which the map's north edge may cut, and returns the side of the last. */
function placeHorde(horde: HordePlan): number {
  const { bodies, map, terrain } = horde;
  let placed = 0;
  let meters = RING_METERS;
  while (placed < bodies) {
    meters += 2;
    for (const { x, y } of borderCells(centeredSquare(meters))) {
      if (y < 0 || !terrain[y * map.width + x]) continue;
      for (const [dx, dy] of placed < bodies / 2 ? PACKED : MARCHING) {
        if (placed === bodies) break;
        horde.place(x + dx, y + dy);
        placed++;
      }
    }
  }
  return meters;
}
