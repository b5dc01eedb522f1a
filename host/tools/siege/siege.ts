import { Battle } from "../../battle/battle.ts";
import { Feedback } from "../../battle/feedback.ts";
import { type Bodies, type Core, createCore, type EngineName, type TickPhase } from "../../engine/index.ts";
import { CENTER, MAP_SIZE, RING_METERS, ROUTING_WINDOW, scatterTerrain, seededRandom } from "./terrain.ts";
import { ARCHETYPES, ENDGATE_HP, MOVEMENTS } from "./unit-stats.ts";
import { borderCells, buildVillage, centeredSquare, cyclicAt, squareSides } from "./village.ts";

export interface SiegeOptions {
  /** Kept alive throughout: 1 to 1,048,576. */
  bodies: number;
  seed?: number;
  engine?: EngineName;
  /** `bodies` unless given. */
  maxLiveEnemies?: number;
}

/** The standard benchmark: a walled, towered and garrisoned village under a horde that never thins. */
export interface Siege extends Pick<Core, "census" | "hash" | "hordeInPlace"> {
  tick(afterPhase?: (phase: TickPhase) => void): void;
  enemies(): Bodies;
}

/** Where bodies stand in a cell: three to it in the press at the wall, one in the ranks behind. */
const PACKED = [[0.17, 0.2], [0.83, 0.35], [0.45, 0.8]] as const; // prettier-ignore
const MARCHING = [[0.5, 0.5]] as const;
const ENTRANCE_DEPTH_METERS = 16;

/** A hundred archetypes in their proportions. */
const MIX = ARCHETYPES.flatMap(({ percent }, archetype) => Array<number>(percent).fill(archetype));

/** Shares no factor with a hundred, so replacements go through the whole mix, shuffled. */
const MIX_STRIDE = 37;

export async function createSiege({
  bodies,
  seed = 1,
  engine,
  maxLiveEnemies = bodies,
}: SiegeOptions): Promise<Siege> {
  const core = await createCore({ engine, ...MAP_SIZE, window: ROUTING_WINDOW, maxLiveEnemies });
  const random = seededRandom(seed);
  const terrain = scatterTerrain(random);
  core.setTerrain(terrain);
  core.reset(seed);

  const movements = new Map(
    Object.entries(MOVEMENTS).map(([name, spec]) => [name, core.defineMovement(spec)]),
  );
  for (const goblin of ARCHETYPES)
    core.defineGoblin({ ...goblin, movement: movements.get(goblin.movement) as number });
  const { endgate, heroes } = buildVillage(core);
  const hordeMeters = placeHorde(core, terrain, bodies, random);
  const rear = centeredSquare(Math.min(hordeMeters + 2 * ENTRANCE_DEPTH_METERS, MAP_SIZE.height));
  for (const entrance of squareSides(rear, ENTRANCE_DEPTH_METERS)) core.addEntrance(entrance);
  core.setCadence({ bodies, everyTicks: 1 });
  // Asking the way solves the fields, which belongs to setting up and not to the first tick.
  core.route(0, CENTER);

  const battle = new Battle(core, endgate, new Feedback());
  let ticks = 0;
  let replaced = 0;
  return {
    tick(afterPhase) {
      battle.tick(++ticks, afterPhase);
      const { killed } = core.census();
      for (; replaced < killed; replaced++) core.enqueue(cyclicAt(MIX, replaced * MIX_STRIDE), 1);
      core.setHp(endgate, ENDGATE_HP);
      for (const { id, maxHp } of heroes) if (core.hp(id) === 0) core.setHp(id, maxHp);
    },
    census: () => core.census(),
    hash: () => core.hash(),
    enemies: () => core.bodies(),
    hordeInPlace: () => core.hordeInPlace(),
  };
}

/** Places the horde in squares outward from the ring, and returns the side of the last. */
function placeHorde(core: Core, terrain: Uint8Array, bodies: number, random: () => number): number {
  let placed = 0;
  let meters = RING_METERS;
  while (placed < bodies) {
    meters += 2;
    for (const { x, y } of borderCells(centeredSquare(meters))) {
      if (!terrain[y * MAP_SIZE.width + x]) continue;
      for (const [dx, dy] of placed < bodies / 2 ? PACKED : MARCHING) {
        if (placed === bodies) break;
        const drawn = cyclicAt(MIX, Math.floor(random() * MIX.length));
        // One of each comes first, so that even a small siege has them all.
        core.spawn(placed < ARCHETYPES.length ? placed : drawn, { x: x + dx, y: y + dy });
        placed++;
      }
    }
  }
  return meters;
}
