/** The standard siege: a walled, towered and garrisoned village under a horde that never thins. */
import type { Core } from "../../engine/index.ts";
import type { Deployment, HordePlan, Scene } from "./scene.ts";
import { MAP_SIZE, RING_METERS, ROUTING_WINDOW } from "./terrain.ts";
import { ARCHETYPES, ENDGATE_HP } from "./unit-stats.ts";
import { borderCells, buildVillage, centeredSquare, type SiegeVillage, squareSides } from "./village.ts";

/** Where bodies stand in a cell: three to it in the press at the wall, one in the ranks behind. */
const PACKED = [[0.17, 0.2], [0.83, 0.35], [0.45, 0.8]] as const; // prettier-ignore
const MARCHING = [[0.5, 0.5]] as const;
export const ENTRANCE_DEPTH_METERS = 16;

export const RING_SCENE: Scene = {
  window: ROUTING_WINDOW,
  archetypes: ARCHETYPES,
  deploy: (core, horde) => besiege(core, buildVillage(core), horde),
};

/** Surrounds a village. After each tick its Endgate is mended and its downed heroes are revived. */
export function besiege(core: Core, { endgate, heroes }: SiegeVillage, horde: HordePlan): Deployment {
  const rear = centeredSquare(Math.min(placeHorde(horde) + 2 * ENTRANCE_DEPTH_METERS, MAP_SIZE.height));
  for (const entrance of squareSides(rear, ENTRANCE_DEPTH_METERS)) core.addEntrance(entrance);
  return {
    endgate,
    afterTick() {
      core.setHp(endgate, ENDGATE_HP);
      for (const { id, maxHp } of heroes) if (core.hp(id) === 0) core.setHp(id, maxHp);
    },
  };
}

/** Places the horde in squares outward from the ring, and returns the side of the last. */
function placeHorde(horde: HordePlan): number {
  const { bodies, terrain } = horde;
  let placed = 0;
  let meters = RING_METERS;
  while (placed < bodies) {
    meters += 2;
    for (const { x, y } of borderCells(centeredSquare(meters))) {
      if (!terrain[y * MAP_SIZE.width + x]) continue;
      for (const [dx, dy] of placed < bodies / 2 ? PACKED : MARCHING) {
        if (placed === bodies) break;
        horde.place(x + dx, y + dy);
        placed++;
      }
    }
  }
  return meters;
}
