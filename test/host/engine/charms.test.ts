import assert from "node:assert/strict";
import { ENGINES } from "../../../host/engine/index.ts";
import { DUMMY, arena } from "./arena.ts";
import { caster } from "./parts.ts";

const SPOT = { x: 20.5, y: 20.5 };
const TOWER = { x: 15, y: 20 };
const CHARMED = { ...DUMMY, hp: 900, charms: 3 };
const PRICK = { radiusMeters: 2, damage: 1 };
const BOW = { ability: { cooldownTicks: 1, rangeMeters: 12, damage: 70, priority: "dangerous" } };

/** Checks that a scene, begun with a charmed goblin on the spot, gives this on every engine, with one hash. */
async function assertScene(goblins, scene, expected) {
  const hashes = new Set();
  for (const engine of ENGINES) {
    const world = await arena({ engine, size: 80, maxLiveEnemies: 16, maxStructures: 16, goblins });
    world.core.spawn(0, SPOT);
    const hp = (archetype = 0) => world.core.findGoblins([archetype])[0]?.hp ?? 0;
    assert.deepEqual(scene({ ...world, hp }), expected);
    hashes.add(world.core.hash());
  }
  assert.equal(hashes.size, 1);
}

describe("a goblin's charms", () => {
  it("each stop a tower until a power wounds it", () =>
    assertScene(
      [CHARMED],
      ({ core, build, run, hp }) => {
        build("tower", TOWER, BOW);
        const { cast } = caster(core, PRICK);
        return Array.from({ length: 4 }, () => {
          run(20);
          const held = hp();
          cast(SPOT);
          return held;
        });
      },
      [900, 600, 300, 0],
    ));

  it("break one at a time, however hard the power hits", () =>
    assertScene(
      [CHARMED],
      ({ core, run, hp }) => {
        const { cast } = caster(core, { ...PRICK, damage: 5000 });
        return Array.from({ length: 3 }, () => {
          cast(SPOT);
          run(1);
          return hp();
        });
      },
      [600, 300, 0],
    ));

  it("break once for a power that lingers, even if it was lit before one held", () =>
    assertScene(
      [CHARMED],
      ({ core, build, run, hp }) => {
        caster(core, PRICK).cast(SPOT);
        caster(core, { ...PRICK, cooldownTicks: 200, lingerTicks: 200, burnPerSecond: 5 }).cast(SPOT);
        build("tower", TOWER, BOW);
        run(200);
        return hp();
      },
      300,
    ));

  it("are not broken by a power that does no damage, or by a hero's own blows", () =>
    assertScene(
      [CHARMED],
      ({ core, run, hp }) => {
        const attack = { cooldownTicks: 1, rangeMeters: 12, damage: 50 };
        core.addHero({ x: 18.5, y: 20.5, maxHp: 1e6, metersPerSecond: 8, attack });
        caster(core, { radiusMeters: 2, slowPercent: 50, durationTicks: 20 }).cast(SPOT);
        run(20);
        return hp();
      },
      900,
    ));

  it("are not mended by healing", () =>
    assertScene(
      [CHARMED, { ...DUMMY, aura: { cooldownTicks: 4, radiusMeters: 20, heal: 500 } }],
      ({ core, build, run, hp }) => {
        core.spawn(1, { x: 35, y: 20 });
        caster(core, { ...PRICK, damage: 100 }).cast(SPOT);
        run(20);
        const healed = hp();
        build("tower", TOWER, { ability: { ...BOW.ability, cooldownTicks: 1000 } });
        run(20);
        return [healed, core.goblinTally(0).damageTaken];
      },
      [899.99, 170],
    ));

  it("hold on while it is being healed", () =>
    assertScene(
      [CHARMED, { ...DUMMY, aura: { cooldownTicks: 4, radiusMeters: 20, heal: 500 } }],
      ({ core, run, hp }) => {
        core.spawn(1, { x: 35, y: 20 });
        caster(core, { ...PRICK, damage: 300 }).cast(SPOT);
        run(20);
        return hp();
      },
      600,
    ));

  it("break on one goblin only, of all that a power hits", () =>
    assertScene(
      [CHARMED],
      ({ core }) => {
        core.spawn(0, { x: SPOT.x + 1, y: SPOT.y });
        caster(core, { ...PRICK, damage: 100 }).cast(SPOT);
        return core.goblinTally(0).damageTaken;
      },
      100,
    ));

  it("turn a tower that seeks the most dangerous to another goblin, while one holds", () =>
    assertScene(
      [
        { ...CHARMED, strike: { cooldownTicks: 20, rangeMeters: 1, damage: 100 } },
        { ...DUMMY, hp: 900, strike: { cooldownTicks: 20, rangeMeters: 1, damage: 1 } },
      ],
      ({ core, build, run, hp }) => {
        core.spawn(1, { x: 24.5, y: 20.5 });
        build("tower", TOWER, BOW);
        run(2);
        const before = [hp(0), hp(1)];
        caster(core, PRICK).cast(SPOT);
        run(2);
        return [before, [hp(0), hp(1)]];
      },
      [
        [900, 760],
        [759, 760],
      ],
    ));
});
