/** The siege with every optional rule at work: crush, fire, blasts, traps, six more goblins, rout and powers. */
import type { Core, DefenderId } from "../../engine/index.ts";
import { besiege } from "./ring-scene.ts";
import type { Scene } from "./scene.ts";
import { CENTER, RING_METERS, ROUTING_WINDOW } from "./terrain.ts";
import * as tide from "./tide-stats.ts";
import { HEROES, TOWER_HP } from "./unit-stats.ts";
import { borderCells, buildVillage, centeredSquare, cyclicAt } from "./village.ts";

type TrapKind = keyof typeof tide.TRAPS;

const repeat = (kind: TrapKind, count: number): TrapKind[] => Array<TrapKind>(count).fill(kind);
/** Laid in turn along two squares, one on each side of the wall. */
const TRAP_PATTERN = [
  ...repeat("tar", 12),
  ...repeat("spikes", 12),
  "poison",
  ...repeat("oil", 8),
  "keg",
] as const;
const REARM_TICKS = 300;
/** One power follows another by this much. */
const POWER_GAP_TICKS = 30;
/** The middle of each side of the ring, in halves of it. */
const AIMS = [[0, -1], [1, 0], [0, 1], [-1, 0]] as const; // prettier-ignore

export const TIDE_SCENE: Scene = {
  window: () => ROUTING_WINDOW,
  archetypes: tide.TIDE_ARCHETYPES,
  deploy(core, horde) {
    core.setCrush(tide.CRUSH);
    core.setFire(tide.FIRE);
    core.setMorale(tide.MORALE);
    const heroes = HEROES.map((hero, index) => ({ ...hero, power: tide.POWERS[index] }));
    const village = buildVillage(core, tide.TIDE_TOWERS, heroes);
    const traps = layTraps(core);
    const siege = besiege(core, village, horde);
    return {
      endgate: siege.endgate,
      afterTick(tick) {
        siege.afterTick(tick);
        // Shots and crush would otherwise soon leave nothing to light a fire.
        for (const tower of village.towers) if (core.hp(tower) > 0) core.setHp(tower, TOWER_HP);
        if (tick % REARM_TICKS === 0) for (const { id, charges } of traps) core.setTrapCharges(id, charges);
        const turn = (tick % tide.POWER_TICKS) / POWER_GAP_TICKS - 1;
        const hero = village.heroes[turn];
        if (!hero) return;
        const [dx, dy] = cyclicAt(AIMS, turn + Math.floor(tick / tide.POWER_TICKS));
        core.usePower(hero.id, {
          x: CENTER.x + (dx * RING_METERS) / 2,
          y: CENTER.y + (dy * RING_METERS) / 2,
        });
      },
    };
  },
};

function layTraps(core: Core): { id: DefenderId; charges: number }[] {
  const cells = [RING_METERS + 6, RING_METERS - 6].flatMap((meters) => borderCells(centeredSquare(meters)));
  return cells.map(({ x, y }, index) => {
    const kind = cyclicAt(TRAP_PATTERN, index);
    const charges = tide.TRAP_CHARGES[kind];
    return { id: core.addTrap({ ...tide.TRAPS[kind], x, y, charges }), charges };
  });
}
