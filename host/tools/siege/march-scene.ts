/** A horde that is always on the move: it walks east into a line of deadly traps, and is replaced at the rear. */
import { ENTRANCE_DEPTH_METERS } from "./ring-scene.ts";
import type { HordePlan, Scene } from "./scene.ts";
import { MAP_SIZE } from "./terrain.ts";
import { ARCHETYPES } from "./unit-stats.ts";

const { width } = MAP_SIZE;
const FRONT_X = width - 24;
const TRAPS_X = width - 8;
const DEADLY = { cooldownTicks: 1, damage: 1_000_000 };

export const MARCH_SCENE: Scene = {
  // On the game's map, as many cells as the siege's window, so that the fields cost the same.
  window: ({ height }) => ({ x: width - 220, y: 0, width: 220, height }),
  archetypes: ARCHETYPES,
  // Goblins would queue at rocks and marshes.
  openGround: true,
  deploy(core, horde) {
    const { height } = horde.map;
    const endgate = core.addStructure({
      role: "objective",
      x: width - 1,
      y: 0,
      width: 1,
      height,
      maxHp: Infinity,
    });
    for (let y = 0; y < height; y++) core.addTrap({ x: TRAPS_X, y, onStep: DEADLY });
    const across = Math.min(Math.ceil(Math.sqrt(horde.bodies)), height);
    const top = Math.floor((height - across) / 2);
    const rear = placeRanks(horde, top, across);
    core.addEntrance({
      x: rear - ENTRANCE_DEPTH_METERS,
      y: top,
      width: ENTRANCE_DEPTH_METERS,
      height: across,
    });
    return { endgate, afterTick() {} };
  },
};

/** One to a cell, rank behind rank. Returns the column of the last. */
function placeRanks(horde: HordePlan, top: number, across: number): number {
  let x = FRONT_X;
  for (let placed = 0; placed < horde.bodies;) {
    x--;
    for (let y = top; y < top + across && placed < horde.bodies; y++) {
      horde.place(x + 0.5, y + 0.5);
      placed++;
    }
  }
  return x;
}
