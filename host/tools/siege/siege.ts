import { Battle } from "../../battle/battle.ts";
import { Feedback } from "../../battle/feedback.ts";
import { type Bodies, type Core, createCore, type EngineName, type TickPhase } from "../../engine/index.ts";
import { MARCH_SCENE } from "./march-scene.ts";
import { RING_SCENE } from "./ring-scene.ts";
import { type Scene, type SceneName, SCENES } from "./scene.ts";
import { CENTER, mapFor, scatterTerrain, seededRandom } from "./terrain.ts";
import { TIDE_SCENE } from "./tide-scene.ts";
import { MOVEMENTS } from "./unit-stats.ts";
import { cyclicAt } from "./village.ts";

export interface SiegeOptions {
  /** Kept alive throughout: 1 to 2,097,152. */
  bodies: number;
  /** `siege` unless given. */
  scene?: SceneName;
  seed?: number;
  engine?: EngineName;
  /** `bodies` unless given. */
  maxLiveEnemies?: number;
  /** 1 unless given. */
  tickThreads?: number;
  /** Whether jammed bodies rest, as they do unless this is false. */
  resting?: boolean;
}

/** A benchmark: one scene, whose dead are replaced. */
export interface Siege extends Pick<
  Core,
  "census" | "hash" | "hordeInPlace" | "events" | "causeTally" | "crushTally"
> {
  tick(afterPhase?: (phase: TickPhase) => void): void;
  enemies(): Bodies;
}

const SCENE_BY_NAME: Record<SceneName, Scene> = { siege: RING_SCENE, tide: TIDE_SCENE, march: MARCH_SCENE };

/** Shares no factor with a hundred, so replacements go through the whole mix, shuffled. */
const MIX_STRIDE = 37;

/** The benchmark passes another `makeCore`, to play the scene on an earlier core. */
export async function createSiege(options: SiegeOptions, makeCore = createCore): Promise<Siege> {
  const { bodies, scene: name = "siege", seed = 1, engine, maxLiveEnemies = bodies, tickThreads } = options;
  if (!SCENES.includes(name)) throw new RangeError(`The scene must be one of ${SCENES.join(", ")}.`);
  const scene = SCENE_BY_NAME[name];
  const map = mapFor(bodies);
  const core = await makeCore({ engine, ...map, window: scene.window(map), maxLiveEnemies, tickThreads });
  const random = seededRandom(seed);
  const terrain = scatterTerrain(random, map);
  if (scene.openGround) terrain.fill(1);
  core.setTerrain(terrain);
  core.reset(seed);
  core.setResting(options.resting ?? true);

  const movements = new Map(Object.entries(MOVEMENTS).map(([id, spec]) => [id, core.defineMovement(spec)]));
  // A hundred archetypes in their proportions.
  const mix = scene.archetypes.flatMap(({ percent, ...goblin }) => {
    const archetype = core.defineGoblin({ ...goblin, movement: movements.get(goblin.movement) as number });
    return Array<number>(percent).fill(archetype);
  });
  let placed = 0;
  const place = (x: number, y: number): void => {
    const drawn = cyclicAt(mix, Math.floor(random() * mix.length));
    // One of each comes first, so that even a small siege has them all.
    core.spawn(placed < scene.archetypes.length ? placed : drawn, { x, y });
    placed++;
  };
  const deployment = scene.deploy(core, { bodies, map, terrain, place });
  core.setCadence({ bodies, everyTicks: 1 });
  // Asking the way solves the fields, which belongs to setting up and not to the first tick.
  core.route(0, CENTER);

  const battle = new Battle(core, deployment.endgate, new Feedback());
  let ticks = 0;
  let replaced = 0;
  return {
    tick(afterPhase) {
      battle.tick(++ticks, afterPhase);
      deployment.afterTick(ticks);
      const { killed, fled } = core.census();
      for (; replaced < killed + fled; replaced++) core.enqueue(cyclicAt(mix, replaced * MIX_STRIDE), 1);
    },
    census: () => core.census(),
    hash: () => core.hash(),
    enemies: () => core.bodies(),
    hordeInPlace: () => core.hordeInPlace(),
    events: () => core.events(),
    causeTally: () => core.causeTally(),
    crushTally: () => core.crushTally(),
  };
}
