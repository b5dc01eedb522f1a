import assert from "node:assert/strict";
import { DUMMY, GRUNT, arena } from "./arena.ts";
import { FIRE, KEG, OIL, SPIKES, TAR, caster, countWith, eventsOf, fill } from "./parts.ts";

/** A lane one cell wide, from the west edge to the objective. */
async function lane(goblins = [GRUNT]) {
  const terrain = new Uint8Array(120 * 120).map((_, cell) => {
    const [x, y] = [cell % 120, Math.floor(cell / 120)];
    return Number(y === 60 || y < 4 || (Math.abs(x - 60) < 4 && Math.abs(y - 60) < 4));
  });
  const world = await arena({ goblins, terrain, objectiveHp: 5 });
  return {
    ...world,
    lay: (trap, x) => world.core.addTrap({ ...trap, x, y: 60 }),
    send: (x = 20.5, archetype = 0) => world.core.spawn(archetype, { x, y: 60.5 }),
  };
}

describe("traps", () => {
  it("of tar slow those who cross, and block nobody", async () => {
    const ticks = [];
    for (const cells of [0, 10]) {
      const { core, lay, send, runUntil, objective } = await lane();
      for (let x = 30; x < 30 + cells; x++) lay(TAR, x);
      send();
      ticks.push(runUntil(() => core.hp(objective) === 0, 1000));
    }
    assert.ok(ticks[1] - ticks[0] > 70 && ticks[1] < Infinity, String(ticks));
  });

  it("spend a charge a use, are credited with their kills, and can be armed again", async () => {
    const { core, lay, send, run } = await lane();
    const spikes = lay(SPIKES, 30);
    for (let goblin = 0; goblin < 5; goblin++) send(27 - 4 * goblin);
    run(160);
    assert.deepEqual(core.trap(spikes), { charges: 0, readyInTicks: 0 });
    assert.deepEqual(
      [core.census().killed, core.defenderTally(spikes).kills, core.causeTally().trap.kills],
      [3, 3, 3],
    );
    core.setTrapCharges(spikes, Infinity);
    send(30.5);
    run(1);
    assert.deepEqual(core.trap(spikes), { charges: Infinity, readyInTicks: 9 });
    assert.deepEqual(
      eventsOf(core, "trap").map(({ defender, x }) => [defender, x]),
      [[spikes, 30.5]],
    );
  });

  it("miss fliers, and do nothing once removed", async () => {
    const { core, lay, send, run } = await lane([{ ...DUMMY, flies: true }, DUMMY]);
    lay({ onStep: { cooldownTicks: 1, radiusMeters: 3, damage: 1000 } }, 30);
    core.removeStructure(lay(SPIKES, 40));
    send(30.5);
    send(30.5, 1);
    send(40.5, 1);
    run(5);
    assert.deepEqual(
      [0, 1].map((archetype) => core.goblinTally(archetype).damageTaken),
      [0, 1000],
    );
  });

  it("of powder wait for a crowd", async () => {
    const { core, run } = await arena({ goblins: [DUMMY] });
    const keg = core.addTrap({ ...KEG, x: 30, y: 30 });
    fill(core, { x: 30, y: 30, width: 1, height: 1 });
    run(10);
    assert.equal(core.trap(keg).charges, 1);
    const count = 3 + fill(core, { x: 29, y: 29, width: 3, height: 3 });
    run(10);
    assert.deepEqual([core.trap(keg).charges, core.defenderTally(keg).damageDealt], [0, 20 * count]);
  });

  it("of oil catch from a burning goblin, burn along their length and go out", async () => {
    const { core, lay, send, run, runUntil } = await lane([{ ...GRUNT, hp: 1000 }]);
    core.setFire(FIRE);
    const oil = Array.from({ length: 20 }, (_, along) => lay(OIL, 30 + along));
    send(28.5);
    caster(core, { radiusMeters: 1, burnPerSecond: 1 }).cast({ x: 28.5, y: 60.5 });
    const alight = () => core.areas().filter(({ kind }) => kind === "fire").length;
    runUntil(() => alight() > 0, 100);
    const ticks = runUntil(() => alight() === 20, 100);
    assert.ok(ticks > 20 && ticks < Infinity, String(ticks));
    run(200);
    assert.deepEqual([core.areas(), countWith(core)], [[], 0]);
    assert.ok(oil.every((id) => core.trap(id).charges === 0));
    assert.ok(core.causeTally().trap.damage > 50);
  });

  it("of oil make a later fire burn hotter", async () => {
    const { core, lay, send, run } = await lane([DUMMY]);
    core.setFire(FIRE);
    lay({ onStep: OIL.onStep, charges: 1 }, 30);
    send(30.5);
    run(2);
    caster(core, { radiusMeters: 1, burnPerSecond: 5, burnTicks: 20 }).cast({ x: 30.5, y: 60.5 });
    run(30);
    assert.equal(core.causeTally().power.damage, 10);
  });

  it("can be a mod's poison cloud", async () => {
    const { core, lay, send, run } = await lane();
    const trap = lay(
      { charges: 1, onStep: { cooldownTicks: 20, radiusMeters: 2, lingerTicks: 100, poisonPerSecond: 15 } },
      30,
    );
    send(29.5);
    send(20.5);
    run(20);
    assert.deepEqual(
      core.areas().map(({ kind, defender }) => [kind, defender]),
      [["poison", trap]],
    );
    run(100);
    assert.deepEqual([core.causeTally().poison.kills, core.defenderTally(trap).kills], [2, 2]);
  });

  it("refuse a bad place or bad numbers, and change nothing", async () => {
    const { core, lay, build, objective } = await lane();
    lay(TAR, 30);
    const before = core.hash();
    for (const [call, code] of [
      [() => lay(TAR, 30), "occupied"],
      [() => lay(TAR, 60), "occupied"],
      [() => build("wall", { x: 30, y: 60 }), "occupied"],
      [() => core.addTrap({ ...TAR, x: 30, y: 30 }), "blocked"],
      [() => lay(TAR, 120), "bad_argument"],
      [() => lay({ ...TAR, charges: -1 }, 31), "bad_argument"],
      [() => lay({ setOff: { by: ["frost"], ability: KEG.onStep } }, 31), "bad_argument"],
      [() => lay({ setOff: { by: ["fire"], ability: TAR.onStep } }, 31), "bad_argument"],
      [() => lay({ onStep: { ...TAR.onStep, lingerTicks: 5 } }, 31), "bad_argument"],
      [() => core.trap(objective), "bad_argument"],
      [() => core.setTrapCharges(objective, 1), "bad_argument"],
    ]) {
      assert.throws(call, { name: "CoreError", code }, String(call));
    }
    assert.equal(core.hash(), before);
  });
});
