// The siege of ../python/siege.py, through the typed wrapper. It uses nothing of Node, so browsers run it too.
import { createCore } from "endgate/core";

export const [WIDTH, HEIGHT, TICKS] = [160, 96, 750];
export const OBJECTIVE = { x: 122, y: 46, width: 5, height: 5 };
const ROCKS = [
  { x: 45, y: 28, radius: 11 },
  { x: 58, y: 70, radius: 13 },
  { x: 80, y: 44, radius: 6 },
];

export async function createSiege() {
  const cells = Array.from({ length: WIDTH * HEIGHT }, (_, i) => ({
    x: i % WIDTH,
    y: Math.floor(i / WIDTH),
  }));
  /** @param {import("endgate/core").Point} cell */
  const isRock = ({ x, y }) =>
    ROCKS.some((rock) => (x - rock.x) ** 2 + (y - rock.y) ** 2 <= rock.radius ** 2);
  const core = await createCore({ width: WIDTH, height: HEIGHT, maxLiveEnemies: 6000 });
  core.setTerrain(Uint8Array.from(cells, (cell) => (isRock(cell) ? 0 : 1)));
  core.reset(7);

  const goblin = core.defineGoblin({
    hp: 30,
    metersPerSecond: 5,
    movement: core.defineMovement({ breakMetersPerHp: 0.25 }),
    behavior: { heroLureMeters: 0, towerLureMeters: 0, leashMeters: 0, patienceTicks: 60 },
    strike: { cooldownTicks: 20, rangeMeters: 1, damage: 5 },
  });

  core.addStructure({ role: "objective", ...OBJECTIVE, maxHp: 5000 });
  const walls = cells
    .filter(({ x, y }) => Math.max(Math.abs(x - 124), Math.abs(y - 48)) === 16)
    .map((cell) => ({
      ...cell,
      id: core.addStructure({ role: "wall", ...cell, width: 1, height: 1, maxHp: 80 }),
    }));
  const bombard = { cooldownTicks: 40, rangeMeters: 24, radiusMeters: 2, damage: 20 };
  for (const y of [36, 48, 60]) {
    core.addStructure({ role: "tower", x: 112, y, width: 1, height: 1, maxHp: 300, ability: bombard });
  }
  const attack = { cooldownTicks: 10, rangeMeters: 3, damage: 15 };
  const hero = core.addHero({ x: 130, y: 48, maxHp: 200, metersPerSecond: 5, attack });
  core.orderHero(hero, { x: 116, y: 48 });

  core.addEntrance({ x: 0, y: 0, width: 12, height: HEIGHT });
  core.enqueue(goblin, 6000);
  core.setCadence({ bodies: 24, everyTicks: 1 });
  return { core, walls, rocks: cells.filter(isRock) };
}

/** @param {import("endgate/core").Core} core */
export function summary(core) {
  const { active, killed } = core.census();
  return `${active} alive, ${killed} killed, hash ${core.hash()}`;
}
