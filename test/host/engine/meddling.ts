// A program that does all that it can to a horde, at random, between every two ticks.
import assert from "node:assert/strict";
import { CoreError } from "../../../host/engine/index.ts";
import { seededRandom } from "../../../host/tools/siege/terrain.ts";
import { arena, GRUNT, HERO } from "./arena.ts";
import { BOMBER, FIRE } from "./parts.ts";

const GOBLINS = [{ ...GRUNT, metersPerSecond: 8 }, BOMBER, { ...GRUNT, flies: true }];
const FLIER = 2;

export async function meddledWorld({ size, bodies, seed, ...world }) {
  const window = { x: size / 4, y: size / 4, width: size / 2, height: size / 2 };
  const features = { trackDeaths: true, editableTerrain: true };
  let { core } = await arena({
    size,
    goblins: GOBLINS,
    maxLiveEnemies: bodies,
    window,
    ...features,
    ...world,
  });
  const random = seededRandom(seed);
  const below = (bound) => Math.floor(random() * bound);
  const point = () => ({ x: random() * size, y: random() * size });
  const circle = () => ({ ...point(), radiusMeters: random() * 8 });
  const rect = () => ({ x: below(size - 9), y: below(size - 9), width: 1 + below(9), height: 1 + below(9) });
  core.setFire(FIRE);
  core.addReaction({
    on: "kill",
    chancePercent: 5,
    burst: { radiusMeters: 2, damage: 9, knockbackMeters: 3 },
  });
  const hero = core.addHero({ ...HERO, x: 1, y: 1, maxHp: 1e6, special: { ...HERO.attack, damage: 99 } });
  const goal = core.addGoal({ x: 1, y: 1 });
  let born = 0;
  const spawn = () => (born = core.spawn(below(20) < 18 ? 0 : 1 + below(2), point()));
  const acts = [
    () => core.moveGoal(goal, point()),
    () => core.moveHero(hero, point()),
    () => core.useSpecial(hero),
    () => core.editTerrain(rect(), [0, 0, 1, 1, 1, 3][below(6)]),
    () => core.addStructure({ role: "wall", ...rect(), width: 1, height: 1, maxHp: 20 }),
    () => core.damageBodies(circle(), { damage: 20, push: { from: point(), meters: 16 } }),
    () => core.damageBodies({ from: point(), to: point(), limit: 9 }, { damage: 99, by: hero }),
    () => core.pushBodies(circle(), { direction: { x: random() - 0.5, y: random() - 0.5 }, meters: 16 }),
    () => core.affectBodies(circle(), below(4) ? { hastePercent: 900 } : { burnPerSecond: 9, routTicks: 9 }),
    () => core.convertBodies({ ...circle(), limit: 5 }, below(3)),
    () => core.removeBodies({ ...circle(), limit: 3 }),
    () => core.moveBody(below(born), point()),
    ...Array(6).fill(() => Array.from({ length: 9 }, spawn)),
  ];
  const answerOf = (act) => {
    try {
      return act();
    } catch (error) {
      if (!(error instanceof CoreError)) throw error;
      return error.code;
    }
  };
  for (let body = 0; body < bodies; body++) answerOf(spawn);

  return {
    hash: () => core.hash(),
    census: () => core.census(),
    /** Returns all that the core answered. `between` may put a copy in the core's place. */
    play(ticks, between = (it) => it) {
      const answers = [];
      for (let tick = 0; tick < ticks; tick++) {
        for (let act = 0; act < 6; act++) {
          answers.push(answerOf(acts[below(acts.length)]));
          core = between(core);
        }
        core.tick();
        answers.push(core.takeDeaths());
      }
      return answers;
    },
  };
}

export function assertNoWalkerInSolid(core) {
  const { count, x, y, archetype } = core.bodies();
  for (let body = 0; body < count; body++) {
    const at = { x: x[body], y: y[body] };
    if (archetype[body] !== FLIER && core.isSolid(at)) assert.fail(`A walker is at ${at.x}, ${at.y}.`);
  }
}
