import assert from "node:assert/strict";
import { MAX_MODS } from "../../content/check.ts";
import {
  checkContent,
  createGame,
  describeProblem,
  stockContentFiles,
  verifyReplay,
} from "../../host/index.ts";
import { must, playWave } from "../host/play.ts";
import { provingGround } from "../host/proving-ground.ts";

const goblins = (changes) => ({ "goblins.json": changes });
const templates = (changes) => goblins({ templates: changes });
const wallTiers = (changes) => ({ "structures.json": { wallTiers: changes } });
const problemsOf = (...mods) => checkContent([provingGround(), ...mods]).problems?.map(describeProblem);

/** The mods must make of the proving ground what this edit of its whole files does. */
function assertSame(mods, edit) {
  const [source, edited] = [[provingGround(), ...mods], provingGround()];
  const before = structuredClone(source);
  edit(edited);
  const { content, problems, files } = checkContent(source);
  assert.equal(problems, undefined);
  assert.deepEqual(content, checkContent(edited).content);
  assert.deepEqual(checkContent(files).content, content);
  assert.deepEqual(source, before);
}

describe("a partial mod", () => {
  it("leaves the stock content as it is if it changes nothing", () => {
    const { content } = checkContent(stockContentFiles());
    for (const mods of [[], [{}], [templates({ GoblinScout: {} })]])
      assert.deepEqual(checkContent(mods).content, content);
  });

  it("changes a field at any depth, and removes one with null", () =>
    assertSame([templates({ brawler: { hp: 99, strike: { damage: 7, melee: null } } })], (files) => {
      const brawler = files["goblins.json"].templates[1];
      Object.assign(brawler, { hp: 99, strike: { cooldownTicks: 20, rangeMeters: 1.2, damage: 7 } });
    }));

  it("adds an entry last, as a copy of another with the changes so far, and removes one", () =>
    assertSame(
      [templates({ runner: { hp: 3 }, imp: { $like: "runner", mass: 2 }, looter: null })],
      (files) => {
        const list = files["goblins.json"].templates;
        list[0].hp = 3;
        list[2] = { ...list[0], id: "imp", mass: 2 };
      },
    ));

  it("names the entries of a mix by template", () =>
    assertSame(
      [{ "waves.json": { scripts: { probe: { mix: { runner: null, looter: { weight: 2 } } } } } }],
      (files) =>
        (files["waves.json"].scripts[0].mix = [
          { template: "brawler", weight: 1 },
          { template: "looter", weight: 2 },
        ]),
    ));

  it("names entries that have no id by the index that they had", () =>
    assertSame([wallTiers({ 0: null, 2: { price: 9 }, 3: { $like: 1, name: "Iron" } })], (files) => {
      const [, stone, rune] = files["structures.json"].wallTiers;
      files["structures.json"].wallTiers = [stone, { ...rune, price: 9 }, { ...stone, name: "Iron" }];
    }));

  it("replaces a list with a list, or changes one of its numbers", () =>
    assertSame([{ "economy.json": { upgrades: [], scoutingPrices: { 1: 25 } } }], (files) =>
      Object.assign(files["economy.json"], { upgrades: [], scoutingPrices: [10, 25, 30] }),
    ));

  it("adds a list or a file that the content lacks, which a later mod can remove", () => {
    const relic = { name: "A", description: "A", school: "a", modifiers: [] };
    const adding = { "relics.json": { afterWaves: [1], choices: 1, relics: { a: relic } } };
    assertSame(
      [adding],
      (files) => (files["relics.json"] = { afterWaves: [1], choices: 1, relics: [{ id: "a", ...relic }] }),
    );
    assertSame([adding, { "relics.json": null }], () => {});
  });

  it("builds on the mods before it, and wins over them", () =>
    assertSame(
      [templates({ imp: { $like: "runner", hp: 5, mass: 3 } }), templates({ imp: { hp: 6 } })],
      (files) => {
        const list = files["goblins.json"].templates;
        list.push({ ...list[0], id: "imp", hp: 6, mass: 3 });
      },
    ));

  it("plays, and verifies a replay, as the whole content that it makes does", async () => {
    const content = [provingGround(), templates({ runner: { hp: 1 } })];
    const game = await createGame({ content });
    playWave(game);
    const replay = must(game, "replay.export");
    assert.equal((await verifyReplay(replay, { content: checkContent(content).files })).value.verified, true);
    assert.equal((await verifyReplay(replay, { content: content.slice(0, 1) })).value.verified, false);
  });

  const faults = {
    "goblins.json, at templates.brawler.hp: expected at least 1, found 0.": templates({
      runner: null,
      brawler: { hp: 0 },
    }),
    'goblins.json, at templates.runner: expected no key "hpp" (perhaps "hp").': templates({
      runner: { hpp: null },
    }),
    "goblins.json, at templates.runner.hp: expected a number, found nothing.": templates({
      runner: { hp: null },
    }),
    "goblins.json, at templates.runner: expected an object, found 5.": templates({ runner: 5 }),
    "goblins.json, at templates.runer: expected an entry to remove, but there is none.": templates({
      runer: null,
    }),
    "goblins.json, at movements.drect: expected an entry that exists, or else $like or the rest of a new one: breakMetersPerHp.":
      goblins({ movements: { drect: { seekMeters: 5 } } }),
    'goblins.json, at templates.imp.$like: expected one of "runner", "brawler", "looter", found "imp".':
      templates({
        imp: { $like: "imp" },
      }),
    'goblins.json, at templates.runner.id: expected none, since the entry\'s key "runner" gives it.':
      templates({ runner: { id: "imp" } }),
    "goblins.json, at templates: expected at most 64 new entries.": templates({ ...Array(100).fill(null) }),
    "structures.json, at wallTiers[4]: expected an index below 3, or 3 to add an entry, since these have no ids.":
      wallTiers({ 4: {} }),
    "structures.json, at wallTiers[0].price: expected at least 1, found 0.": wallTiers([
      { name: "Mud", price: 0, maxHp: 1 },
    ]),
    'waves.json, at scripts.probe.mix.brawler.template: expected one of "runner", "looter", found "brawler".':
      templates({ brawler: null }),
    "land.json: expected this file, but it is missing.": { "land.json": null },
    "manifest.json, at version: expected at most 1, found 2, which needs a newer Endgate.": {
      "manifest.json": { version: 2 },
    },
  };
  for (const [problem, mod] of Object.entries(faults))
    it(`is refused with: ${problem}`, () => assert.deepEqual(problemsOf({}, mod), [`mods[2], ${problem}`]));

  it("is refused if it is no mod, is whole and not first, or is one too many", async () => {
    assert.deepEqual(problemsOf("my-mod"), ["mods[1]: expected an object of files by name."]);
    assert.match(problemsOf({ "towers.json": {} })[0], /^mods\[1\], towers\.json: expected only manifest/);
    assert.match(problemsOf(provingGround())[0], /^mods\[1\]: expected a partial mod/);
    assert.deepEqual(problemsOf(...Array(MAX_MODS).fill({})), ["mods[64]: expected at most 64 mods."]);
    await assert.rejects(createGame({ content: templates({}) }), /give it in a list/);
  });

  it("cannot reach a prototype", () => {
    const mod = JSON.parse(
      '{ "economy.json": { "__proto__": { "hacked": 1 }, "constructor": { "hacked": 1 } } }',
    );
    assert.match(problemsOf(mod)[0], /expected no key .*"constructor"/);
    assert.equal({}.hacked ?? Object.hacked, undefined);
  });
});
