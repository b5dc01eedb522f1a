import assert from "node:assert/strict";
import { seededRandom } from "../../../host/tools/siege/terrain.ts";
import { arena, DUMMY, GRUNT, HERO, pointsOf } from "./arena.ts";
import { BOMBER, fill, MORALE } from "./parts.ts";

const ids = ({ id }) => [...id];
const sorted = (list) => [...list].sort((a, b) => a - b);
const EVERYWHERE = { x: 0, y: 0, width: 120, height: 120 };

/** Below 0 inside it. */
function distanceOutside(shape, { x, y }) {
  if (shape.width)
    return Math.max(shape.x - x, x - shape.x - shape.width, shape.y - y, y - shape.y - shape.height);
  const { from = shape, to = shape } = shape;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const share = Math.min(Math.max(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1), 0), 1);
  return Math.hypot(x - from.x - share * dx, y - from.y - share * dy) - shape.radiusMeters;
}

describe("finding bodies", () => {
  it("gives just what a look at every body would, even of those spawned, moved or killed since the tick", async () => {
    const { core } = await arena({ goblins: [GRUNT, { ...GRUNT, flies: true }], maxLiveEnemies: 3000 });
    const random = seededRandom(Number(process.env.ENDGATE_TEST_SEEDS ?? 1));
    const point = () => ({ x: random() * 120, y: random() * 55 });
    const anywhere = () => ({ x: random() * 160 - 20, y: random() * 90 - 20 });
    const shapes = [
      () => ({ ...anywhere(), radiusMeters: random() * 20 }),
      () => ({ ...anywhere(), width: random() * 40, height: random() * 40 }),
      () => ({ from: anywhere(), to: anywhere(), radiusMeters: random() * 3 }),
      () => ({ from: { x: -5, y: 20 }, to: { x: 99, y: 20 }, radiusMeters: random() * 3 }),
    ];
    let found = 0;
    for (let round = 0; round < 40; round++) {
      if (round % 2 === 0) core.tick();
      const living = ids(core.bodies());
      for (let room = 3000 - living.length; room > 0; room--) core.spawn(room % 2, point());
      // One round moves more than the core lists.
      for (const id of living.slice(0, round === 20 ? 2000 : 60)) core.moveBody(id, point());
      for (const body of pointsOf(core.bodies(living.slice(50, 99))))
        core.moveBody(body.id, { x: body.x, y: Math.min(body.y, 55) });
      core.convertBodies(living.slice(90, 120), round % 2);
      core.removeBodies({ ...point(), radiusMeters: 6 });
      const asked = shapes.map((make) => make()).map((shape) => [shape, ids(core.bodies(shape))]);
      const all = pointsOf(core.bodies());
      for (const [shape, answer] of asked) {
        const onEdge = new Set(
          all.filter((it) => Math.abs(distanceOutside(shape, it)) < 1e-3).map(({ id }) => id),
        );
        const expected = all.filter((it) => distanceOutside(shape, it) < 0).map(({ id }) => id);
        const [got, wanted] = [answer, expected].map((list) => sorted(list.filter((id) => !onEdge.has(id))));
        assert.deepEqual(got, wanted);
        assert.deepEqual(ids(core.bodies(shape)), answer, "reading the whole horde changes no answer");
        found += answer.length;
      }
    }
    assert.ok(found > 10_000);
  });

  it("narrows by archetype, sight and number, and gives a ray's nearest first", async () => {
    const { core, build } = await arena({ goblins: Array(40).fill(DUMMY) });
    const row = [19, 12, 15, 11, 17].map((x, index) => core.spawn(index === 2 ? 39 : 0, { x, y: 10.5 }));
    build("wall", { x: 16, y: 10 });
    const from = { x: 10, y: 10.5 };
    const ray = { from, to: { x: 30, y: 10.5 } };
    const pick = (...indices) => indices.map((index) => row[index]);
    assert.deepEqual(ids(core.bodies(ray)), pick(3, 1, 2, 4, 0));
    assert.deepEqual(ids(core.bodies({ ...ray, inSight: true })), pick(3, 1, 2));
    assert.deepEqual(ids(core.bodies({ ...ray, archetypes: [39], limit: 1 })), pick(2));
    assert.deepEqual(ids(core.bodies({ x: 18.2, y: 10, radiusMeters: 9, limit: 3 })), pick(0, 4, 2));
    assert.equal(core.countBodies({ x: 12, y: 0, width: 5, height: 20 }), 2);
    assert.deepEqual(core.castRay(from, ray.to), { x: 16, y: 10.5, distanceMeters: 6 });
    assert.deepEqual(core.castRay(from, { x: 10, y: -9.5 }), { x: 10, y: 0, distanceMeters: 10.5 });
    assert.equal(core.castRay(from, { x: 30, y: 30 }), null);
    assert.deepEqual(
      [16.5, 17, -1].map((x) => core.isSolid({ x, y: 10 })),
      [true, false, true],
    );
  });
});

describe("a body by its id", () => {
  it("is read, hurt, healed and given effects", async () => {
    const { core, run, middle } = await arena({ goblins: [{ ...GRUNT, resistances: { frost: 50 } }, DUMMY] });
    fill(core, { x: 5, y: 90, width: 20, height: 20 });
    const id = core.spawn(0, { x: 10, y: middle });
    run(20);
    assert.ok(Math.abs(core.body(id).velocity.x - 4) < 0.3);
    assert.deepEqual(core.damageBodies(id, { damage: 25, damageKind: "frost" }), { hit: 1, killed: 0 });
    assert.deepEqual([core.body(id).hp, core.body(id).maxHp], [17.5, 30]);
    core.healBodies(id, 99);
    core.affectBodies(id, { slowPercent: 50, burnPerSecond: 5, burnTicks: 40, poisonPerSecond: 2 });
    const unaffected = { empowerPercent: 0, oilTicks: 0, routTicks: 0, pushTicks: 0 };
    assert.deepEqual(core.body(id).effects, {
      ...unaffected,
      speedPercent: 50,
      burnTicks: 40,
      poisonTicks: 80,
    });
    run(100);
    assert.equal(core.body(id).hp, 30 - 5 * 2 - 2 * 4);
  });

  it("keeps its id when it is converted or moved, and is gone for good once removed", async () => {
    const { core, run, middle } = await arena({ goblins: [GRUNT, DUMMY], maxLiveEnemies: 1 });
    const id = core.spawn(0, { x: 10, y: 10 });
    core.affectBodies(id, { burnPerSecond: 5 });
    assert.equal(core.convertBodies(id, 1), 1);
    assert.equal(core.moveBody(id, { x: 99, y: 7 }), true);
    assert.throws(() => core.moveBody(id, { x: middle, y: middle }), { code: "blocked" });
    run(8);
    const { archetype, hp, x } = core.body(id);
    assert.deepEqual([archetype, hp, Math.round(x)], [1, 1000, 99]);
    assert.equal(core.removeBodies([id, id]), 1);
    assert.deepEqual([core.census().active, core.census().killed], [0, 0]);
    const heir = core.spawn(0, { x: 10, y: 10 });
    assert.deepEqual(
      [core.body(id), core.moveBody(id, { x: 1, y: 1 }), core.body(heir).id],
      [null, false, heir],
    );
    assert.deepEqual(core.damageBodies(id, 5), { hit: 0, killed: 0 });
  });

  it("is pushed as far as its mass allows, any number of times, but not through a wall", async () => {
    const { core, run, build } = await arena({ goblins: [DUMMY, { ...DUMMY, mass: 4 }] });
    build("wall", { x: 24, y: 30 });
    const row = [
      core.spawn(0, { x: 20, y: 10 }),
      core.spawn(1, { x: 20, y: 20 }),
      core.spawn(0, { x: 20, y: 30.5 }),
    ];
    assert.equal(core.pushBodies(row, { direction: { x: 0.1, y: 0 }, meters: 12 }), 3);
    run(30);
    assert.deepEqual(
      row.map((id) => Math.floor(core.body(id).x)),
      [32, 23, 23],
    );
    for (let push = 0; push < 40; push++, run(2))
      core.pushBodies(row[0], { from: { x: 0, y: 10 }, meters: 1 });
    assert.ok(core.body(row[0]).x > 72);
    core.pushBodies(row[0], { from: { x: core.body(row[0]).x - 5, y: core.body(row[0]).y }, meters: -16 });
    const before = core.body(row[0]).x;
    run(30);
    assert.ok(Math.abs(before - core.body(row[0]).x - 5.5) < 0.6);
  });

  it("is pushed out of its rest", async () => {
    const { core, run } = await arena();
    fill(core, { x: 45, y: 30, width: 30, height: 25 });
    run(250);
    const resting = pointsOf(core.bodies()).find(({ id, y }) => y < 52 && core.body(id).velocity.y === 0);
    core.pushBodies(resting.id, { direction: { x: 0, y: -1 }, meters: 6 });
    run(8);
    assert.ok(resting.y - core.body(resting.id).y > 5.5);
  });
});

describe("the stream of deaths", () => {
  it("has every one, with its id, cause and killer, however many fall at once", async () => {
    const { core, run } = await arena({ goblins: [GRUNT, BOMBER], trackDeaths: true });
    core.setMorale(MORALE);
    const hero = core.addHero({ ...HERO, x: 110, y: 110 });
    const count = fill(core, { x: 5, y: 5, width: 30, height: 30 }, (body) => Number(body === 1360));
    const bomber = core.body(1360);
    core.damageBodies(bomber.id, 99);
    run(10);
    core.affectBodies({ x: 0, y: 0, width: 120, height: 9 }, { burnPerSecond: 500 });
    run(4);
    const byHero = core.damageBodies(
      { ...EVERYWHERE, limit: core.census().active - 20 },
      { damage: 99, by: hero },
    );
    run(60);

    const deaths = core.takeDeaths();
    const having = (cause, killer) =>
      deaths.filter((it) => it.cause === cause && it.killer === killer).length;
    assert.deepEqual(sorted(deaths.map(({ id }) => id)), [...Array(count).keys()]);
    const { id, archetype, x, y } = bomber;
    assert.deepEqual(deaths[0], { id, archetype, x, y, tick: 0, cause: "weapon", killer: null });
    assert.ok(having("goblin", null) > 48 && having("fire", null) > 48 && byHero.killed > 1000);
    assert.deepEqual(
      [having("weapon", hero), core.defenderTally(hero).kills],
      [byHero.killed, byHero.killed],
    );
    assert.deepEqual([having("fled", null), core.census().killed], [20, count - 20]);
    assert.deepEqual(core.takeDeaths(), []);
  });

  it("stops the world rather than drop one, and is only there if asked for", async () => {
    const { core } = await arena({ maxLiveEnemies: 3, trackDeaths: true });
    for (let round = 0; round < 2; round++) {
      for (let body = 0; body < 3; body++) core.spawn(0, { x: 5, y: 5 });
      core.damageBodies(EVERYWHERE, 99);
    }
    for (const call of [() => core.tick(), () => core.tick(() => {}), () => core.spawn(0, { x: 5, y: 5 })])
      assert.throws(call, { code: "full", message: /takeDeaths/ });
    assert.equal(core.clone().takeDeaths().length, 6);
    assert.equal(core.takeDeaths().length, 6);
    core.tick();
    const { core: plain } = await arena();
    assert.throws(() => plain.takeDeaths(), { code: "wrong_order", message: /trackDeaths/ });
  });
});
