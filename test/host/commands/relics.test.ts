import assert from "node:assert/strict";
import { verifyReplay } from "../../../host/index.ts";
import { editSave, must, playWave, provingGame, refused, ring, tickUntil } from "../play.ts";

const SCHOOLS = ["fire", "blast", "steel", "frost"];
const named = (id) => ({ id, name: id, description: id });
const BURST = { radiusMeters: 20, damage: 1000 };
const MODIFIERS = [
  { target: "walls", percent: { maxHp: 100 } },
  { target: "structureAbilities", add: { rangeMeters: 5 } },
  { target: "heroes", percent: { maxHp: 50 } },
  { target: "economy", add: { endgateHp: 7 } },
  { target: "reactions", reaction: { on: "struck", roles: ["wall"], burst: BURST } },
];

let content;

function addRelics(files) {
  content = files;
  const relics = Array.from({ length: 12 }, (_, index) => ({
    ...named(`relic${index}`),
    school: SCHOOLS[index % 4],
    modifiers: MODIFIERS,
  }));
  files["relics.json"] = { afterWaves: [1, 5], everyWaves: 5, choices: 3, relics };
  const last = files["structures.json"].towers[0].tiers.at(-1);
  last.forks = [named("tall"), { ...named("wide"), ability: { ...last.ability, rangeMeters: 77 } }];
  files["goblins.json"].templates[0].boss = true;
}

const offerOf = (game) => game.snapshot().relicOffer?.choices.map(({ relicId }) => relicId) ?? null;
const goTo = (game, currentWave) =>
  editSave(game, (save) => Object.assign(save, { currentWave, energy: 5000 }));
const takeFirst = (game) => must(game, "relic.choose", { relicId: offerOf(game)[0] });

describe("relics and forks", () => {
  let game;
  before(async () => (game = await provingGame(addRelics)));
  beforeEach(() => must(game, "run.start", { seed: 1 }));

  it("a pick is earned by each listed wave, until every relic is held", () => {
    const picks = [1, 2, 5, 6, 11, 500].map(
      (wave) => (goTo(game, wave), game.snapshot().relicOffer?.picksLeft),
    );
    assert.deepEqual(picks, [undefined, 1, 1, 2, 3, 12]);
    const offers = Array.from({ length: 12 }, () => [offerOf(game), takeFirst(game)][0]);
    assert.deepEqual(
      offers.map((offer) => new Set(offer).size),
      [...Array(10).fill(3), 2, 1],
    );
    assert.deepEqual(
      [offerOf(game), game.snapshot().relics.map(({ relicId }) => relicId)],
      [null, offers.map(([id]) => id)],
    );
  });

  it("an offer mixes schools, and differs by seed", () => {
    const offers = [1, 2, 3].map((seed) => {
      must(game, "run.start", { seed });
      goTo(game, 2);
      assert.equal(new Set(game.snapshot().relicOffer.choices.map(({ school }) => school)).size, 3);
      return String(offerOf(game));
    });
    assert.equal(new Set(offers).size, 3);
  });

  it("an offer outlasts a loss, a reload, an undone pick and a cleared wave", () => {
    goTo(game, 2);
    const offer = offerOf(game);
    takeFirst(game);
    must(game, "plan.undo");
    assert.deepEqual(offerOf(game), offer);
    editSave(game, (save) => (save.roster[0].downed = true));
    assert.equal(playWave(game).outcome, "failed");
    editSave(game, () => {});
    assert.deepEqual(offerOf(game), offer);
    must(game, "run.start", { seed: 1 });
    goTo(game, 4);
    assert.deepEqual(offerOf(game), offer);
  });

  it("refuses a relic that is unknown, held, or not on offer, and a save that could not have them", () => {
    refused(game, "not_offered", "relic.choose", { relicId: "relic0" });
    goTo(game, 6);
    const [relicId] = offerOf(game);
    const other = content["relics.json"].relics.find(({ id }) => !offerOf(game).includes(id));
    refused(game, "not_offered", "relic.choose", { relicId: other.id });
    refused(game, "unknown_id", "relic.choose", { relicId: "grail" });
    takeFirst(game);
    refused(game, "already_owned", "relic.choose", { relicId });
    const save = must(game, "save.export");
    for (const [relics, words] of [
      [["grail"], /the relic "grail"/],
      [[relicId, relicId], /twice/],
      [["relic0", "relic1", "relic2"], /more relics/],
    ])
      assert.match(refused(game, "invalid_save", "save.load", { save: { ...save, relics } }), words);
  });

  it("a relic changes what already stands, fights, and replays on another engine", async () => {
    goTo(game, 2);
    ring(game);
    must(game, "building.wall_tower.place", { x: 792, y: 442 });
    const stats = () => {
      const { wallPieces, buildings, characters, objective } = game.snapshot();
      return [wallPieces[0].maxHp, buildings[0].rangeMeters, characters[0].maxHp, objective.maxHp];
    };
    const [wall, range, hero, gate] = stats();
    takeFirst(game);
    assert.deepEqual(stats(), [2 * wall, range + 5, 1.5 * hero, gate + 7]);
    playWave(game, { waveSize: 200 });
    assert.ok(must(game, "wave.report").causes.reaction.kills > 0);
    assert.ok((await verifyReplay(must(game, "replay.export"), { content, engine: "js" })).value.verified);
  });

  it("a tower's last tier takes the fork that is named, or else the first", () => {
    goTo(game, 1);
    ring(game);
    const { buildingId } = must(game, "building.wall_tower.place", { x: 792, y: 442 });
    const tower = () => game.snapshot().buildings[0];
    refused(game, "unknown_id", "building.upgrade", { buildingId, fork: "wide" });
    must(game, "building.upgrade", { buildingId });
    assert.deepEqual(
      tower().nextForks.map(({ id }) => id),
      ["tall", "wide"],
    );
    refused(game, "unknown_id", "building.upgrade", { buildingId, fork: "deep" });

    must(game, "building.upgrade", { buildingId });
    const first = tower();
    assert.deepEqual([first.fork, first.name, first.nextForks], ["tall", "tall", []]);
    must(game, "plan.undo");
    const { method, params } = tower().actions.find(({ label }) => label === "Upgrade to wide");
    assert.equal(must(game, method, params).rangeMeters, 77);
    editSave(game, () => {});
    assert.deepEqual([tower().fork, tower().rangeMeters], ["wide", 77]);

    const save = must(game, "save.export");
    save.village.towers[0].fork = "deep";
    assert.match(refused(game, "invalid_save", "save.load", { save }), /fork "deep"/);
    // As in a save from before there were forks.
    editSave(game, ({ village }) => delete village.towers[0].fork);
    assert.deepEqual([tower().fork, tower().effect], [first.fork, first.effect]);
  });

  it("a boss is in the snapshot while it is on the field", () => {
    const [{ id, hp }] = content["goblins.json"].templates;
    must(game, "wave.start_next");
    tickUntil(game, () => game.sharedSnapshot().bosses.length > 0);
    assert.deepEqual(
      game.snapshot().bosses.map((it) => [it.templateId, it.hp, it.maxHp]),
      [[id, hp, hp]],
    );
    tickUntil(game, () => game.run().phase === "planning");
    assert.deepEqual(game.snapshot().bosses, []);
  });
});
