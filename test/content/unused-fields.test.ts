import assert from "node:assert/strict";
import { contentWarnings, createGame, describeProblem, stockContentFiles } from "../../host/index.ts";
import { must, playWave, ring } from "../host/play.ts";
import { provingGround } from "../host/proving-ground.ts";

const named = { name: "A", description: "A" };
const goblin = (id, changes) => ({ "goblins.json": { templates: { [id]: changes } } });
const arrow = (ability) => ({ "structures.json": { towers: { arrow: { tiers: { 0: { ability } } } } } });
const trap = (changes) => ({ "structures.json": { traps: { pit: changes } } });
const relic = (modifier) => ({
  "relics.json": {
    afterWaves: [],
    choices: 1,
    relics: { a: { ...named, school: "a", modifiers: [modifier] } },
  },
});

/** With no warning of its own, and with an ability in each place. */
const BASE = [
  provingGround(),
  {
    "goblins.json": {
      templates: {
        runner: { onDeath: { radiusMeters: 2, slowPercent: 20, durationTicks: 20 } },
        brawler: { hp: 200, aura: { cooldownTicks: 10, radiusMeters: 4, heal: 1 } },
        looter: {
          aura: { cooldownTicks: 10, rangeMeters: 1, heal: 1 },
          onDeath: { radiusMeters: 2, oilTicks: 9 },
        },
      },
    },
    "waves.json": { scripts: { probe: { mix: { looter: { weight: 1 } } } } },
    ...trap({
      ...named,
      price: 1,
      onStep: { cooldownTicks: 5, damage: 1 },
      look: { shape: "tar", color: "#000000" },
    }),
  },
];

const warningsOf = (...mods) => contentWarnings([...BASE, ...mods]);
const fieldsOf = (...mods) =>
  warningsOf(...mods)
    .map(({ path }) => path.split(".").at(-1))
    .sort();

/** Each is a way to change an ability, and the fields that do nothing there. */
const ABILITIES = {
  "a tower's shot": [
    arrow,
    { durationTicks: 9, burnTicks: 9, poisonTicks: 9, pulseTicks: 9, maxTargets: 1, heal: 5 },
  ],
  "a goblin's strike": [
    (strike) => goblin("brawler", { strike }),
    { priority: "dangerous", minTargets: 9, mend: 50, groundOnly: true, maxTargets: 1, feed: 50 },
  ],
  "a goblin's aura": [(aura) => goblin("brawler", { aura }), { rangeMeters: 30, damageKind: "fire" }],
  "an aura with no radius": [(aura) => goblin("looter", { aura }), { damage: 50, silenceTicks: 200 }],
  "a goblin's death": [(onDeath) => goblin("looter", { onDeath }), { harmsVillage: true, mend: 50 }],
  "a trap": [(onStep) => trap({ onStep }), { groundOnly: true, heal: 50, mend: 50 }],
  "a hero's attack": [(attack) => ({ "characters.json": { roster: { main: { attack } } } }), { mend: 50 }],
  "a hero's special": [
    (ability) => ({ "characters.json": { roster: { main: { special: { ability } } } } }),
    { priority: "sappers" },
  ],
};

describe("a field that has no effect", () => {
  it("is not in the stock content", () => assert.deepEqual(contentWarnings(stockContentFiles()), []));

  for (const [place, [change, fields]] of Object.entries(ABILITIES))
    it(`is found in ${place}`, () => assert.deepEqual(fieldsOf(change(fields)), Object.keys(fields).sort()));

  it("leaves a wave exactly as it was, unlike one that has an effect", async () => {
    async function reportWith(...mods) {
      const game = await createGame({ content: [...BASE, ...mods] });
      ring(game);
      for (const x of [792, 807]) must(game, "building.wall_tower.place", { x, y: 442 });
      const corners = [
        [790, 440],
        [809, 440],
        [809, 459],
        [790, 459],
        [790, 441],
      ];
      must(game, "building.trap_chain.place", { kind: "pit", points: corners.map(([x, y]) => ({ x, y })) });
      playWave(game, { waveSize: 60 });
      return must(game, "wave.report");
    }
    const plain = await reportWith();
    assert.deepEqual(
      await reportWith(...Object.values(ABILITIES).map(([change, fields]) => change(fields))),
      plain,
    );
    assert.notDeepEqual(await reportWith(arrow({ minTargets: 9 })), plain);
  });

  const others = {
    "movements.direct.seekMeters": { "goblins.json": { movements: { direct: { seekMeters: 9 } } } },
    "movements.odd": { "goblins.json": { movements: { odd: { $like: "direct" } } } },
    "behaviors.odd": { "goblins.json": { behaviors: { odd: { $like: "runner" } } } },
    "behaviors.runner.heroLureMeters": { "goblins.json": { behaviors: { runner: { heroLureMeters: 5 } } } },
    "templates.imp": goblin("imp", { $like: "runner" }),
    "towers.arrow.tiers[0].ability.coverPercent": arrow({ coverPercent: 50, durationTicks: 9 }),
    "traps.pit.setOff.charges": trap({
      setOff: { by: ["fire"], charges: 2, ability: { cooldownTicks: 1, radiusMeters: 1, damage: 1 } },
    }),
    "relics.a.modifiers[0].reaction.chancePercent": relic({
      target: "reactions",
      reaction: { on: "hit", damagePercent: 10, chancePercent: 50 },
    }),
    "scripts.early.mix.looter": {
      "waves.json": {
        scripts: { early: { $like: "probe", untilWave: 2, mix: { looter: { fromWave: 3 } } } },
      },
    },
    powerFromWave: { "guide.json": { powerFromWave: 2 } },
  };
  for (const [path, mod] of Object.entries(others))
    it(`is found at ${path}`, () =>
      assert.deepEqual(
        warningsOf(mod).map((it) => it.path),
        [path],
      ));

  it("is laid at the mod that brought it, unless a later mod or a relic puts it to use", () => {
    const unused = arrow({ burnTicks: 9 });
    assert.deepEqual(warningsOf(unused, arrow({ damage: 9 })).map(describeProblem), [
      "mods[2], structures.json, at towers.arrow.tiers[0].ability.burnTicks: expected none, since it has no effect without burnPerSecond.",
    ]);
    assert.deepEqual(warningsOf(unused, arrow({ burnPerSecond: 1 })), []);
    const igniting = (ids) => relic({ target: "structureAbilities", ids, grant: { burnPerSecond: 1 } });
    assert.deepEqual(warningsOf(unused, igniting(["arrow"])), []);
    assert.deepEqual(fieldsOf(unused, igniting(["shrine"])), ["burnTicks"]);
  });
});
