import assert from "node:assert/strict";
import {
  checkContent,
  CONTENT_FILES,
  contentJsonSchemas,
  describeProblem,
  stockContentFiles,
} from "../../host/index.ts";
import { must, provingGame, ring, tickUntil } from "../host/play.ts";
import { provingGround } from "../host/proving-ground.ts";

function problemsAfter(edit) {
  const files = provingGround();
  edit(files);
  return checkContent(files).problems?.map(describeProblem) ?? [];
}

function givePower(files, fields) {
  const ability = { cooldownTicks: 100, radiusMeters: 4, ...fields };
  files["characters.json"].roster[0].power = { name: "Power", description: "Power", ability };
}

describe("checking content", () => {
  const faults = {
    "goblins.json, at templates[1].charms: expected none, unless some hero has a power that deals damage or burns.":
      (it) => {
        givePower(it, { poisonPerSecond: 1 });
        it["goblins.json"].templates[1].charms = 1;
      },
    "goblins.json, at templates[1].hp: expected at least 1, found 0.": (it) =>
      (it["goblins.json"].templates[1].hp = 0),
    'economy.json, at endgateHp: expected a number, found "1000".': (it) =>
      (it["economy.json"].endgateHp = "1000"),
    'land.json, at terrain: expected no key "lavaPercent".': (it) =>
      (it["land.json"].terrain.lavaPercent = 3),
    "guide.json: expected this file, but it is missing.": (it) => delete it["guide.json"],
    "manifest.json: expected an object, found null.": (it) => (it["manifest.json"] = null),
    'goblins.json, at templates[0].movement: expected one of "direct", "plundering", found "flying".': (it) =>
      (it["goblins.json"].templates[0].movement = "flying"),
    'waves.json, at scripts[0].targetPolicy: expected one of "plain", "blind", found "sly".': (it) =>
      (it["waves.json"].scripts[0].targetPolicy = "sly"),
    'structures.json, at buildings[1].id: expected no second "generator".': (it) =>
      (it["structures.json"].buildings[1].id = "generator"),
    "structures.json, at slots[0]: expected it to end 3 m inside the zone's edge.": (it) =>
      (it["structures.json"].slots[0].x = 22),
    "structures.json, at towers[0].tiers[0].ability.durationTicks: expected a duration for its slow, haste, empower or cover.":
      (it) => (it["structures.json"].towers[0].tiers[0].ability.slowPercent = 30),
    "characters.json, at roster[0].power.ability.lingerTicks: expected how long its lure or barrier lasts.": (
      it,
    ) => givePower(it, { lure: false, barrierHp: 100 }),
    "characters.json, at roster[0].power.ability.line: expected no line, since a lure, a barrier and raised wall are round a spot.":
      (it) => givePower(it, { line: true, rangeMeters: 10, raisePercent: 50 }),
    "goblins.json, at templates[0].strike.poisonPerSecond: expected none, since it does nothing in a goblin's strike, shot or aura.":
      (it) => (it["goblins.json"].templates[0].strike.poisonPerSecond = 5),
    "waves.json, at scripts: expected a script without everyWaves that may be wave 10.": (it) =>
      (it["waves.json"].scripts[0].untilWave = 9),
    "waves.json, at scripts[0].untilWave: expected at least its fromWave, 8.": ({
      "waves.json": { scripts },
    }) => scripts.unshift({ ...scripts[0], id: "never", fromWave: 8, untilWave: 6 }),
    "structures.json, at towers: expected at least 1 entry, found a list of 0.": (it) =>
      (it["structures.json"].towers = []),
    'characters.json, at roster: expected a character "main" with no unlockPrice.': (it) =>
      it["characters.json"].roster.shift(),
    "land.json, at envelope[2]: expected more purchases and no smaller radius.": (it) =>
      (it["land.json"].envelope[2].radiusX = 2),
  };
  for (const [problem, edit] of Object.entries(faults)) {
    it(`says: ${problem}`, () => assert.deepEqual(problemsAfter(edit), [problem]));
  }

  it("reads a file with a $schema and its keys reordered like a clean one", async () => {
    const shuffled = await provingGame((files) => {
      for (const file of CONTENT_FILES.filter((it) => it in files))
        files[file] = Object.fromEntries([["$schema", "x.json"], ...Object.entries(files[file])].reverse());
    });
    assert.equal(shuffled.hash(), (await provingGame()).hash());
  });

  it("has a JSON Schema for each file, which lists that file's keys and allows no others", () => {
    const schemas = contentJsonSchemas();
    for (const [file, json] of Object.entries(stockContentFiles())) {
      const unused = { "waves.json": ["exactWaves"], "manifest.json": ["partial"] }[file] ?? [];
      assert.deepEqual(
        Object.keys(schemas[file].properties).sort(),
        ["$schema", ...unused, ...Object.keys(json)].sort(),
      );
      assert.equal(schemas[file].additionalProperties, false);
    }
  });

  it("describes every value in the JSON Schemas", () => {
    const bare = ({ properties = {} }) =>
      Object.entries(properties).flatMap(([key, field]) => {
        const entry = field.items ?? field;
        return entry.properties ? bare(entry) : field.description ? [] : [key];
      });
    assert.deepEqual(Object.values(contentJsonSchemas()).flatMap(bare), []);
  });

  it("plays a new goblin and a new tower with no code", async () => {
    const game = await provingGame((files) => {
      const { templates } = files["goblins.json"];
      const { towers } = files["structures.json"];
      templates.push({
        ...templates[0],
        id: "shaman",
        aura: { cooldownTicks: 20, radiusMeters: 5, heal: 1 },
      });
      files["waves.json"].scripts[0].mix = [{ template: "shaman", weight: 1 }];
      const ability = { cooldownTicks: 5, rangeMeters: 250, radiusMeters: 64, damage: 10_000 };
      towers.push({ ...towers[0], id: "doom", tiers: [{ price: 1, maxHp: 1_000_000, ability }] });
    });
    ring(game);
    must(game, "village.upgrade.purchase", { upgradeId: "towerDamage" });
    must(game, "building.wall_tower.place", { x: 792, y: 442, kind: "doom" });
    must(game, "wave.start_next");
    assert.ok(tickUntil(game, () => game.run().phase === "planning") < 20);
    const { goblinTemplates, corpses } = game.snapshot();
    assert.deepEqual([goblinTemplates[corpses[0].archetype].id, corpses.length], ["shaman", 12]);
  });
});
