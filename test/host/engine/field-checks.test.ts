import assert from "node:assert/strict";
import { createCore, solveField } from "../../../host/engine/index.ts";
import { arena, GRUNT, HERO, PLAIN_BEHAVIOR } from "./arena.ts";
import { BOMBER, CRUSH, FIRE, KEG, MORALE } from "./parts.ts";

const AT = { x: 9, y: 9 };
const POWER = { cooldownTicks: 99, radiusMeters: 3, lingerTicks: 9, lure: true };
const TOWER = { role: "tower", ...AT, width: 1, height: 1, maxHp: 9, ability: HERO.attack };

/** A sound argument for each call that takes a spec, after any that come before it. */
const CALLS = [
  ["defineMovement", { breakMetersPerHp: 1, seeks: ["tower"], seekMeters: 9 }],
  ["defineGoblin", { ...BOMBER, shot: HERO.attack, resistances: { fire: 9 }, armor: { trap: 9 } }],
  ["addStructure", TOWER],
  ["addHero", { ...HERO, ...AT, hp: 9, power: POWER }],
  ["addTrap", { ...KEG, ...AT }],
  ["addGoal", { ...AT, movements: [0] }],
  ["addReaction", { on: "hit", roles: ["wall"], burst: { radiusMeters: 2, damage: 9 } }],
  ["setCrush", CRUSH],
  ["setFire", FIRE],
  ["setMorale", MORALE],
  ["setCadence", { bodies: 1, everyTicks: 1 }],
  ["bodies", { ...AT, radiusMeters: 1, archetypes: [0], limit: 1, inSight: true }],
  ["countBodies", { ...AT, width: 1, height: 1 }],
  ["damageBodies", 0, { damage: 1, damageKind: "fire", by: 16 }],
  ["affectBodies", 0, { slowPercent: 9, by: 16 }],
];

/** Each copy of a value that has one thing wrong, with the path to it. */
function* spoiled(value, path = "") {
  if (typeof value !== "object") {
    for (const bad of [NaN, null, "9", -1e7, 1e7, {}]) yield [path, bad];
    return;
  }
  const isList = Array.isArray(value);
  const pathTo = (key) => (isList ? `${path}[${key}]` : path ? `${path}.${key}` : key);
  if (!isList) yield [pathTo("misspelt"), { ...value, misspelt: 1 }];
  for (const [key, inner] of Object.entries(value))
    for (const [field, bad] of spoiled(inner, pathTo(key)))
      yield [field, isList ? value.with(Number(key), bad) : { ...value, [key]: bad }];
}

describe("the wrapper's refusals", () => {
  it("name the field that is wrong or unknown, at any depth, and change nothing", async () => {
    const { core } = await arena({ size: 24 });
    const empty = core.snapshot();
    for (const [method, ...args] of CALLS) {
      for (const [field, spec] of spoiled(args.at(-1))) {
        assert.throws(
          () => core[method](...args.slice(0, -1), spec),
          (error) =>
            error.code === "bad_argument" && error.field === field && error.message.includes(`: ${field} `),
          `${method} ${field}`,
        );
      }
      assert.deepEqual(core.snapshot(), empty);
      core[method](...args);
      core.restore(empty);
    }
  });

  it("say what would do", async () => {
    const { core } = await arena();
    const refusals = [
      [() => core.defineGoblin({ ...GRUNT, strike: { ...GRUNT.strike, damage: -5 } }), "Cannot define the goblin: strike.damage must be a number from 0 to 1000000, not -5."],
      [() => core.defineGoblin({ ...GRUNT, behavior: { ...PLAIN_BEHAVIOR, leash: 1 } }), /behavior.leash is unknown. The fields there are .*leashMeters/],
      [() => core.defineGoblin({ ...GRUNT, hp: undefined }), /hp must be a number above 0 .* not undefined/],
      [() => core.defineGoblin(), /the argument must be an object/],
      [() => core.spawn(3, AT), /archetype must be the id of an archetype, not 3/],
      [() => core.spawn(0, { x: 120, y: 0 }), /at.x must be a number from 0 to under 120/],
      [() => core.addStructure({ ...TOWER, hp: 10 }), /hp must be at most maxHp/],
      [() => core.addStructure({ ...TOWER, ability: { ...HERO.attack, line: true } }), /ability.line needs/],
      [() => core.addEntrance({ x: 100, y: 0, width: 21, height: 1 }), /width must not reach past the edge/],
      [() => core.pushBodies(0, { direction: { x: 1 }, meters: 1 }), /direction.y must be/],
      [() => core.bodies({ archetypes: [0] }), /must be an id, .* a box as large as the world/],
      [() => [1, 2].map(() => core.defineMovement({ breakMetersPerHp: 1 })), /maxPolicies is 2/],
      [() => core.affectBodies(0, { burnPerSecond: 1, durationTicks: 200 }), /durationTicks needs slowPercent .* burnTicks/],
      [() => core.affectBodies(0, { slowPercent: 1, poisonTicks: 200 }), /poisonTicks needs poisonPerSecond/],
      [() => core.removeBodies([1, 0.5]), /ids\[1\] must be a whole number/],
    ]; // prettier-ignore
    for (const [call, message] of refusals) assert.throws(call, { name: "CoreError", message });
  });

  it("cover a world and a field too", async () => {
    const world = { width: 20, height: 20, maxLiveEnemies: 9 };
    await assert.rejects(createCore({ ...world, maxPolicy: 1 }), { field: "maxPolicy" });
    await assert.rejects(createCore({ ...world, window: { x: 1, y: 0, width: 4, height: 4 } }), {
      field: "window",
    });
    const problem = { width: 1, height: 1, cost: Uint8Array.of(1), goals: [{ x: 0, y: 0 }] };
    await assert.rejects(solveField({ ...problem, enigne: "js" }), { field: "enigne" });
  });

  it("let anything with x and y stand for a point", async () => {
    const { core } = await arena();
    assert.equal(core.spawn(0, core.body(core.spawn(0, AT))), 1);
  });
});
