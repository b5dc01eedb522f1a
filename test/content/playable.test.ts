import assert from "node:assert/strict";
import fc from "fast-check";
import { z } from "zod";
import { characters } from "../../content/schemas/characters.ts";
import { goblins } from "../../content/schemas/goblins.ts";
import { structures } from "../../content/schemas/structures.ts";
import { sum } from "../../host/common/statistics.ts";
import { must, provingGame, ring } from "../host/play.ts";

/** Values that a JSON Schema allows: numbers at the ends of their range, and about half the optional fields. */
function extremes(schema) {
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.type === "boolean") return fc.boolean();
  if (schema.type === "array") return fc.subarray(schema.items.enum, { minLength: 1 });
  if (schema.type !== "object") return fc.constantFrom(schema.minimum, schema.maximum);
  const fields = Object.entries(
    schema.properties ??
      Object.fromEntries(schema.propertyNames.enum.map((key) => [key, schema.additionalProperties])),
  );
  const isRequired = (key) => schema.required?.includes(key);
  return fc
    .tuple(
      ...fields.map(([key, it]) => (isRequired(key) ? extremes(it) : fc.option(extremes(it), { freq: 2 }))),
    )
    .map((values) =>
      Object.fromEntries(fields.flatMap(([key], at) => (values[at] === null ? [] : [[key, values[at]]]))),
    );
}

/** Gives values that the schema accepts. An optional field that it faults is dropped. */
function accepted(field, seed) {
  const schema = field.unwrap?.() ?? field;
  const candidates = extremes(z.toJSONSchema(schema, { io: "input" })).map((value) => {
    for (const { path } of schema.safeParse(value).error?.issues ?? [])
      Reflect.deleteProperty(value, path[0]);
    return value;
  });
  const valid = candidates.filter((value) => schema.safeParse(value).success);
  return (count) => fc.sample(valid, { seed, numRuns: count, unbiased: true });
}

const entryOf = (list) => (list.unwrap?.() ?? list).out.element.shape;
const HERO = entryOf(characters.shape.roster);
const GOBLIN = entryOf(goblins.shape.templates);
const TRAP = entryOf(structures.shape.traps);
const TIER = entryOf(entryOf(structures.shape.towers).tiers);
const COPIES = 16;
const WAVE_SIZE = 64;

/** Copies of an entry. Each has these fields drawn afresh, or for some of the optional ones, left out. */
function variants(base, shape, keys, seed, optionalKeys = []) {
  const draw = (key, salt) => accepted(shape[key], 100 * seed + salt)(COPIES);
  const drawn = [...keys, ...optionalKeys].map((key, salt) => [key, draw(key, salt)]);
  return Array.from({ length: COPIES }, (_, copy) => {
    const kept = drawn.filter((_, at) => at < keys.length || (copy + seed) % (at + 2) === 0);
    return { ...base(copy), ...Object.fromEntries(kept.map(([key, values]) => [key, values[copy]])) };
  });
}

function fillWithExtremes(content, seed) {
  const [horde, village, heroes] = ["goblins", "structures", "characters"].map((it) => content[`${it}.json`]);
  const named = (base) => (copy) => ({ ...base, id: copy === 0 ? base.id : `${base.id}${copy}` });
  for (const rule of ["crush", "fire", "morale", "fanOut"])
    [horde[rule]] = accepted(goblins.shape[rule], seed)(1);
  const parts = [
    "aura",
    "shot",
    "onDeath",
    "mass",
    "resistances",
    "flies",
    "diesOnStrike",
    "explosive",
    "leader",
    "armor",
    "charms",
  ];
  horde.templates = variants(named({ ...horde.templates[1], hp: 30_000 }), GOBLIN, ["strike"], seed, parts);
  content["waves.json"].scripts[0].mix = horde.templates.map(({ id }) => ({ template: id, weight: 1 }));
  const trap = {
    id: "trap",
    name: "Trap",
    description: "Trap",
    price: 1,
    look: { shape: "tar", color: "#000000" },
  };
  village.traps = variants(named(trap), TRAP, ["onStep"], seed, ["charges"]);
  const bursts = accepted(TRAP.setOff.unwrap().shape.ability, seed)(COPIES);
  village.traps.forEach((it, copy) => (it.setOff = { by: ["fire", "blast"], ability: bursts[copy] }));
  village.towers = variants(() => village.towers[0].tiers[0], TIER, ["ability"], seed).map((tier, copy) => ({
    ...named(village.towers[0])(copy),
    tiers: [tier],
  }));
  const [main] = heroes.roster;
  const powers = accepted(HERO.power.unwrap().shape.ability, seed)(COPIES);
  heroes.roster = variants(named(main), HERO, ["attack"], seed).map((hero, copy) => ({
    ...hero,
    power: { name: "Power", description: "Power", ability: powers[copy] },
  }));
}

async function startFight(seed) {
  let content;
  const game = await provingGame((files) => fillWithExtremes((content = files), seed));
  const { towers, traps } = content["structures.json"];
  const { roster } = content["characters.json"];
  ring(game, 10);
  must(game, "village.upgrade.purchase", { upgradeId: "towerDamage" });
  for (let copy = 0; copy < COPIES; copy++) {
    must(game, "building.wall_tower.place", { kind: towers[copy].id, x: 792 + copy, y: 440 });
    must(game, "building.trap.place", { kind: traps[copy].id, x: 792 + copy, y: 439 });
    for (const track of ["damage", "range", "cadence"])
      must(game, "character.upgrade", { characterId: roster[copy].id, track });
  }
  must(game, "wave.start_next", { waveSize: WAVE_SIZE, spawnRate: WAVE_SIZE });
  game.tick();
  for (const { id } of roster) game.call("character.power", { characterId: id, x: 800, y: 456.2 });
  return game;
}

describe("content at the ends of every range that the check accepts", () => {
  it("is taken by the core, trained and upgraded, and accounts for every goblin", async () => {
    let reports = 0;
    // Which draws end quickly changes with every new field, so it goes on until one has.
    for (let seed = 1; seed <= 4 || (reports === 0 && seed <= 16); seed++) {
      const game = await startFight(seed);
      // The longest lingering at the shortest cooldown makes a whole wave too slow to play.
      for (let tick = 0; tick < 40 && game.run().phase === "combat"; tick++) {
        const { queuedEnemies, activeEnemies, killedEnemies, fledEnemies } = game.snapshot().run;
        assert.equal(queuedEnemies + activeEnemies + killedEnemies + fledEnemies, WAVE_SIZE);
        game.tick();
      }
      if (game.run().phase === "combat") continue;
      const { killed, causes, defenders, goblins, heat } = must(game, "wave.report");
      const totals = [
        Object.values(causes).map(({ kills }) => kills),
        defenders.map(({ kills }) => kills),
        goblins.map(({ deaths }) => deaths),
        heat.deaths.map(({ value }) => value),
      ].map(sum);
      assert.deepEqual(totals, [killed, killed, killed, killed]);
      reports++;
    }
    assert.ok(reports > 0);
  });
});
