import assert from "node:assert/strict";
import { GRUNT, arena, outside, pack, ring, shareCrowded, SHAPES } from "./arena.ts";
import { BLAST, CRUSH, FIRE, caster, countWith } from "./parts.ts";

const BODIES = 6000;
const RADIUS = 8;

/** A settled pile round a ring that it cannot harm. */
async function pile({ resting = true } = {}) {
  const world = await arena({ goblins: [{ ...GRUNT, strike: { cooldownTicks: 20 } }] });
  world.core.setResting(resting);
  const cells = ring(120, RADIUS);
  const walls = cells.map((cell) => world.build("wall", cell, { maxHp: 1e6 }));
  pack(world.core, outside(120, RADIUS), BODIES);
  world.run(200);
  /** Ticks once, and gives the bodies that kept their place. */
  const stillInNextTick = () => {
    const before = new Map(world.points().map((point) => [point.id, point]));
    world.core.tick();
    return world.points().filter(({ id, x, y }) => before.get(id).x === x && before.get(id).y === y);
  };
  return { ...world, cells, walls, stillInNextTick };
}

/** The same measure of a pile that rests and of one that does not. */
async function assertUnchangedByResting(tolerance, measure) {
  const [resting, awake] = [measure(await pile()), measure(await pile({ resting: false }))];
  assert.ok(awake > 0 && Math.abs(resting / awake - 1) <= tolerance, `${resting} against ${awake}`);
}

const within = (meters, spot) => (point) => Math.hypot(point.x - spot.x, point.y - spot.y) < meters;
const DEEP = { x: 60, y: 43 };

describe("resting", () => {
  it("holds most of a jammed pile still, as far apart as ever, and none of it for long", async () => {
    const { core, stillInNextTick } = await pile();
    const stills = Array.from({ length: 24 }, () => new Set(stillInNextTick().map(({ id }) => id)));
    const share = stills.reduce((sum, still) => sum + still.size, 0) / (stills.length * BODIES);
    assert.ok(share > 0.6, `${share} stand still`);
    assert.deepEqual(
      [...stills[0]].filter((id) => stills.every((still) => still.has(id))),
      [],
    );
    assert.ok(shareCrowded(core.bodies(), 0.25) < 0.001);
  });

  it("wakes its turns all over a pile, and not in bands", async () => {
    const { points, stillInNextTick } = await pile();
    const still = stillInNextTick();
    for (let top = 42; top < 78; top += 6) {
      const count = (bodies) => bodies.filter(({ y }) => y >= top && y < top + 6).length;
      const share = count(still) / count(points());
      assert.ok(share > 0.4 && share < 0.95, `${share} stand still from ${top} m`);
    }
  });

  it("can be turned off, until the next reset", async () => {
    const { core, stillInNextTick } = await pile({ resting: false });
    assert.ok(stillInNextTick().length < 0.01 * BODIES);
    const fresh = await arena();
    for (const world of [core, fresh.core]) {
      world.reset(1);
      world.defineGoblin({ ...GRUNT, movement: world.defineMovement({ breakMetersPerHp: 1 }) });
      world.addStructure({ role: "objective", x: 59, y: 59, width: 2, height: 2, maxHp: Infinity });
      pack(world, outside(120, 2), 1000);
      for (let tick = 0; tick < 100; tick++) world.tick();
    }
    assert.equal(core.hash(), fresh.core.hash());
  });

  it("ends at once for those beside a death", async () => {
    const { core, points, stillInNextTick } = await pile();
    const { cast } = caster(core, { cooldownTicks: 1, radiusMeters: 0.6, damage: 1000 });
    for (let tick = 0; tick < 8; tick++) {
      const spot = { x: 46 + 4 * tick, y: DEEP.y };
      const dying = points().filter(within(0.55, spot));
      assert.ok(cast(spot) && dying.length > 0);
      const still = stillInNextTick();
      assert.ok(still.length > 0);
      for (const dead of dying) assert.deepEqual(still.filter(within(0.95, dead)), []);
    }
  });

  it("lets as many through a breach", () =>
    assertUnchangedByResting(0.1, ({ core, cells, walls, run, points }) => {
      cells.forEach(
        ({ x, y }, index) => y < 60 && Math.abs(x - 60) < 3 && core.removeStructure(walls[index]),
      );
      run(60);
      return points().filter(({ x, y }) => SHAPES.square(x, y, 60) < RADIUS).length;
    }));

  it("fills a crater as fast", () =>
    assertUnchangedByResting(0.15, ({ core, run, points }) => {
      caster(core, { ...BLAST, radiusMeters: 4 }).cast(DEEP);
      run(30);
      return points().filter(within(4, DEEP)).length;
    }));

  it("takes no weight off a wall", () =>
    assertUnchangedByResting(0.03, ({ core, run }) => {
      core.setCrush(CRUSH);
      run(50);
      return core.crushTally().damageDealt;
    }));

  it("does not hold up a fire", () =>
    assertUnchangedByResting(0.2, ({ core, run }) => {
      core.setFire(FIRE);
      caster(core, { cooldownTicks: 1, radiusMeters: 2, burnPerSecond: 2, burnTicks: 200 }).cast(DEEP);
      run(40);
      return countWith(core);
    }));
});
