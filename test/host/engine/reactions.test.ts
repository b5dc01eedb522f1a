import assert from "node:assert/strict";
import { CoreLimit, ENGINES } from "../../../host/engine/index.ts";
import { DUMMY, GRUNT, HERO, arena } from "./arena.ts";
import { caster, countWith, eventsOf, fill } from "./parts.ts";

const RUNT = { ...DUMMY, hp: 2 };
const SPOT = { x: 20.5, y: 20.5 };
const CROWD = { x: 10, y: 10, width: 20, height: 20 };
const POP = { radiusMeters: 2, damage: 5, damageKind: "blast" };

const smallArena = (more) => arena({ size: 80, maxLiveEnemies: 8000, maxStructures: 16, ...more });

/** Plays a scene on every engine, and returns what it saw once all agree on that and on the hash. */
async function onEveryEngine(scene, more = {}) {
  const results = [];
  for (const engine of ENGINES) {
    const world = await smallArena({ engine, goblins: [DUMMY], ...more });
    results.push([scene(world), world.core.hash()]);
  }
  for (const result of results) assert.deepEqual(result, results[0]);
  return results[0][0];
}

const damageTaken = (core) => core.goblinTally(0).damageTaken;

describe("a reaction", () => {
  const MARKS = {
    burning: { burnPerSecond: 1 },
    slowed: { slowPercent: 50, durationTicks: 20 },
    poisoned: { poisonPerSecond: 1 },
    oiled: { oilTicks: 20 },
    reeling: { routTicks: 20 },
  };
  for (const [condition, mark] of Object.entries(MARKS)) {
    it(`adds to a hit on a goblin only while it is ${condition}`, async () => {
      const scene = ({ core }) => {
        for (const other of Object.keys(MARKS))
          core.addReaction({
            on: "hit",
            conditions: [other],
            damagePercent: other === condition ? 150 : 900,
          });
        core.spawn(0, SPOT);
        const hit = () => caster(core, { radiusMeters: 2, damage: 10 }).cast(SPOT) && damageTaken(core);
        return [hit(), caster(core, { radiusMeters: 2, ...mark }).cast(SPOT) && hit()];
      };
      assert.deepEqual(await onEveryEngine(scene, { goblins: [{ ...GRUNT, hp: 1000 }] }), [10, 35]);
    });
  }

  it("minds who deals what to whom", async () => {
    const scene = ({ core }) => {
      core.addReaction({ on: "hit", roles: ["tower"], damagePercent: 1000 });
      core.addReaction({ on: "hit", roles: ["hero"], damageKinds: ["frost"], damagePercent: 100 });
      core.addReaction({ on: "hit", conditions: ["leader"], damagePercent: 10 });
      core.addReaction({ on: "hit", conditions: ["flying"], damagePercent: 20 });
      for (const archetype of [0, 1, 2]) core.spawn(archetype, SPOT);
      for (const damageKind of ["plain", "frost"])
        caster(core, { radiusMeters: 2, damage: 10, damageKind }).cast(SPOT);
      return [0, 1, 2].map((archetype) => core.goblinTally(archetype).damageTaken);
    };
    const goblins = [DUMMY, { ...DUMMY, leader: true }, { ...DUMMY, flies: true }];
    assert.deepEqual(await onEveryEngine(scene, { goblins }), [30, 32, 34]);
  });

  it("bursts a tick after a kill, credits the killer, and runs on only if it chains", async () => {
    const fight = (chains) =>
      onEveryEngine(
        ({ core, run }) => {
          core.addReaction({ on: "kill", chains, burst: POP });
          for (let x = 0; x < 10; x++) core.spawn(0, { x: 10 + 1.5 * x, y: 10 });
          const { hero, cast } = caster(core, { radiusMeters: 0.5, damage: 5 });
          cast({ x: 10, y: 10 });
          const atOnce = core.census().killed;
          run(20);
          return [atOnce, core.defenderTally(hero).kills, core.causeTally().reaction.kills];
        },
        { goblins: [RUNT] },
      );
    assert.deepEqual(await fight(false), [1, 2, 1]);
    assert.deepEqual(await fight(true), [1, 10, 9]);
  });

  it("keeps a chain through a packed horde within its quota in every second", async () => {
    const scene = ({ core }) => {
      core.addReaction({
        on: "kill",
        chains: true,
        burstsPerSecond: 7,
        bursts: 2,
        scatterMeters: 3,
        burst: POP,
      });
      fill(core, CROWD);
      caster(core, { radiusMeters: 6, damage: 5 }).cast(SPOT);
      const ids = new Set(core.areas().map(({ id }) => id));
      for (let tick = 0; tick < 19; tick++) {
        core.tick();
        for (const { id } of core.areas()) ids.add(id);
      }
      const [inFirstSecond] = [ids.size, core.tick()];
      caster(core, { radiusMeters: 30, damage: 5 }).cast(SPOT);
      return [inFirstSecond, core.areas().length];
    };
    assert.deepEqual(await onEveryEngine(scene, { goblins: [RUNT] }), [7, 7]);
  });

  it("bursts by its chance", async () => {
    const scene = ({ core }) => {
      core.addReaction({ on: "kill", chancePercent: 10, burstsPerSecond: 200, burst: POP });
      const bodies = fill(core, CROWD);
      caster(core, { radiusMeters: 30, damage: 5 }).cast(SPOT);
      return core.areas().length / bodies;
    };
    const share = await onEveryEngine(scene, { goblins: [RUNT] });
    assert.ok(share > 0.07 && share < 0.13, String(share));
  });

  it("scatters several bursts round an attack, and none round a burst", async () => {
    const scene = ({ core, run }) => {
      core.addReaction({ on: "attack", bursts: 3, scatterMeters: 6, burst: POP });
      fill(core, CROWD);
      caster(core, POP).cast(SPOT);
      const spots = core.areas().map(({ x, y }) => [x - SPOT.x, y - SPOT.y]);
      run(2);
      return { spots, left: core.areas().length };
    };
    const { spots, left } = await onEveryEngine(scene);
    assert.deepEqual([new Set(spots.map(String)).size, left], [3, 0]);
    assert.ok(spots.flat().every((offset) => Math.abs(offset) <= 6));
  });

  it("lights an arrow that passes over burning ground or a burning goblin, and no other", async () => {
    const shoot = (fire, at) =>
      onEveryEngine(
        ({ core, build, run }) => {
          core.addReaction({
            on: "attack",
            roles: ["tower"],
            throughFire: true,
            burst: { radiusMeters: 1, burnPerSecond: 1 },
          });
          const ability = { cooldownTicks: 100, rangeMeters: 30, priority: "sappers", damage: 1 };
          build("tower", { x: 5, y: 20 }, { ability });
          core.spawn(1, { x: 25.5, y: 20.5 });
          if (!fire.lingerTicks) core.spawn(0, at);
          caster(core, { radiusMeters: 1, burnPerSecond: 1, cooldownTicks: 50, ...fire }).cast(at);
          run(12);
          return core.goblinTally(1).damageTaken > 1;
        },
        { goblins: [DUMMY, { ...DUMMY, wallDamagePercent: 200 }] },
      );
    for (const fire of [{}, { lingerTicks: 40 }])
      assert.deepEqual(
        [await shoot(fire, { x: 15, y: 21 }), await shoot(fire, { x: 15, y: 26 })],
        [true, false],
      );
  });

  it("answers each blow on a wall, and then its fall, in the wall's name", async () => {
    const scene = ({ core, build, runUntil, run }) => {
      core.addReaction({ on: "struck", roles: ["wall"], burst: { radiusMeters: 2, damage: 1 } });
      core.addReaction({ on: "fall", roles: ["wall"], burst: { ...POP, damage: 100 } });
      core.addReaction({ on: "fall", roles: ["tower"], burst: { ...POP, damage: 500 } });
      const walls = Array.from({ length: 80 }, (_, x) => build("wall", { x, y: 20 }, { maxHp: 15 }));
      core.spawn(0, { x: 40.5, y: 19.5 });
      runUntil(() => core.census().breaches > 0, 200);
      run(1);
      return [core.defenderTally(walls[40]).damageDealt, eventsOf(core, "blast").length];
    };
    assert.deepEqual(
      await onEveryEngine(scene, { goblins: [{ ...GRUNT, hp: 1000 }], maxStructures: 90 }),
      [102, 1],
    );
  });

  it("may land on the defender, and help it", async () => {
    const scene = ({ core, run }) => {
      core.addReaction({
        on: "kill",
        atDefender: true,
        burst: { radiusMeters: 1, empowerPercent: 100, durationTicks: 40 },
      });
      const { cast } = caster(core, { radiusMeters: 2, damage: 10 });
      for (const archetype of [0, 1]) core.spawn(archetype, SPOT);
      cast(SPOT);
      run(3);
      cast(SPOT);
      return damageTaken(core);
    };
    assert.equal(await onEveryEngine(scene, { goblins: [DUMMY, RUNT] }), 30);
  });

  it("is refused whole if any part is out of range, and ends with a reset", async () => {
    const { core } = await smallArena();
    const before = core.hash();
    for (const bad of [
      { on: "dusk" },
      { chancePercent: 0 },
      { conditions: ["sad"] },
      { burst: { ...POP, radiusMeters: 25 } },
    ])
      assert.throws(() => core.addReaction({ on: "kill", ...bad }), { code: "bad_argument" });
    assert.equal(core.hash(), before);
    for (let count = 0; count < CoreLimit.Reactions; count++)
      core.addReaction({ on: "hit", damagePercent: 10 });
    assert.throws(() => core.addReaction({ on: "hit" }), { code: "full" });

    core.reset(1);
    core.spawn(core.defineGoblin({ ...DUMMY, movement: core.defineMovement({ breakMetersPerHp: 1 }) }), SPOT);
    caster(core, POP).cast(SPOT);
    assert.equal(damageTaken(core), POP.damage);
  });
});

describe("a boss's traits", () => {
  it("armour goes by who deals the blow", async () => {
    const scene = ({ core, build, run }) => {
      const tower = build(
        "tower",
        { x: 15, y: 20 },
        { ability: { cooldownTicks: 100, rangeMeters: 9, damage: 40 } },
      );
      const { hero, cast } = caster(core, { radiusMeters: 2, damage: 40 });
      core.spawn(0, SPOT);
      cast(SPOT);
      run(5);
      return [tower, hero].map((id) => core.defenderTally(id).damageDealt);
    };
    assert.deepEqual(await onEveryEngine(scene, { goblins: [{ ...DUMMY, armor: { tower: 75 } }] }), [10, 40]);
  });

  it("armour against heroes turns an attack, and not a power", async () => {
    const scene = ({ core, run }) => {
      const attack = { cooldownTicks: 100, rangeMeters: 9, damage: 40 };
      const fighter = core.addHero({ ...HERO, x: 15.5, y: 20.5, attack });
      const { hero, cast } = caster(core, { radiusMeters: 2, damage: 40 });
      core.spawn(0, SPOT);
      cast(SPOT);
      run(5);
      return [fighter, hero].map((id) => core.defenderTally(id).damageDealt);
    };
    assert.deepEqual(await onEveryEngine(scene, { goblins: [{ ...DUMMY, armor: { hero: 75 } }] }), [10, 40]);
  });

  it("a dousing aura puts out the fires within it", async () => {
    const scene = ({ core, run }) => {
      for (const x of [18, 22, 35]) core.spawn(0, { x, y: 20 });
      core.spawn(1, SPOT);
      caster(core, { radiusMeters: 30, burnPerSecond: 1 }).cast(SPOT);
      const lit = countWith(core);
      run(21);
      return [lit, countWith(core)];
    };
    const goblins = [DUMMY, { ...DUMMY, aura: { cooldownTicks: 20, radiusMeters: 5, douse: true } }];
    assert.deepEqual(await onEveryEngine(scene, { goblins }), [4, 1]);
  });

  it("a silencing shot stops the towers round its mark, on a wall or not", async () => {
    const scene = ({ core, build, run }) => {
      const ability = { cooldownTicks: 10, rangeMeters: 40, damage: 1 };
      build("wall", { x: 33, y: 20 });
      const towers = [30, 33, 50].map((x) => build("tower", { x, y: 20 }, { ability }));
      core.spawn(0, SPOT);
      run(100);
      return towers.map((id) => core.defenderTally(id).damageDealt);
    };
    const shot = { cooldownTicks: 40, rangeMeters: 15, radiusMeters: 5, damage: 1, silenceTicks: 60 };
    assert.deepEqual(await onEveryEngine(scene, { goblins: [{ ...DUMMY, shot }] }), [0, 0, 10]);
  });

  it("a silence shows on the towers that it stops, for as long as it lasts", async () => {
    const scene = ({ core, build, run }) => {
      const ability = { cooldownTicks: 200, rangeMeters: 1, damage: 1 };
      const towers = [30, 50].map((x) => build("tower", { x, y: 20 }, { ability }));
      core.spawn(0, SPOT);
      const silentTicks = [0, 0];
      for (let tick = 0; tick < 100; tick++) {
        run(1);
        towers.forEach((id, at) => (silentTicks[at] += Number(core.isSilenced(id))));
      }
      return silentTicks;
    };
    const shot = { cooldownTicks: 100, rangeMeters: 15, radiusMeters: 5, damage: 1, silenceTicks: 20 };
    assert.deepEqual(await onEveryEngine(scene, { goblins: [{ ...DUMMY, shot }] }), [19, 0]);
  });

  it("feeding heals by the size of the crowd", async () => {
    const hpAmong = (others) =>
      onEveryEngine(
        ({ core, run }) => {
          core.spawn(1, SPOT);
          caster(core, { radiusMeters: 1, damage: 100 }).cast(SPOT);
          for (let index = 0; index < others; index++) core.spawn(0, { x: 16 + index, y: 22 });
          run(20);
          return core.findGoblins([1])[0].hp;
        },
        { goblins: [DUMMY, { ...DUMMY, aura: { cooldownTicks: 20, radiusMeters: 7, feed: 15 } }] },
      );
    assert.deepEqual([await hpAmong(0), await hpAmong(4), await hpAmong(9)], [900, 960, 1000]);
  });
});

describe("counting walkers", () => {
  it("is exact to the cell, leaves out fliers, and changes nothing", async () => {
    const rects = [
      CROWD,
      { x: 12, y: 25, width: 32, height: 32 },
      { x: 29, y: 10, width: 1, height: 1 },
      { x: 0, y: 0, width: 10, height: 80 },
    ];
    const scene = ({ core, run, points }) => {
      fill(core, CROWD, (body) => Number(body % 7 === 0));
      run(3);
      const before = core.hash();
      const counts = rects.map((rect) => core.countWalkers(rect));
      assert.equal(core.hash(), before);
      const walkers = points().filter(({ archetype }) => archetype === 0);
      const within = (value, from, length) => value >= from && value < from + length;
      assert.deepEqual(
        counts,
        rects.map(
          (it) =>
            walkers.filter(({ x, y }) => within(x, it.x, it.width) && within(y, it.y, it.height)).length,
        ),
      );
      assert.throws(() => core.countWalkers({ x: 70, y: 0, width: 20, height: 1 }), { code: "bad_argument" });
      return counts[0];
    };
    assert.ok((await onEveryEngine(scene, { goblins: [GRUNT, { ...GRUNT, flies: true }] })) > 900);
  });
});
