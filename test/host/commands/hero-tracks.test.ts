import assert from "node:assert/strict";
import { editSave, hero, must, provingGame, refused, tickUntil } from "../play.ts";

const MAIN = { characterId: "main" };

describe("upgrade tracks", () => {
  let game;
  before(async () => {
    game = await provingGame((content) => {
      const [runner, brawler, looter] = content["goblins.json"].templates;
      Object.assign(runner, { hp: 100, behavior: "fighter" });
      Object.assign(brawler, { hp: 100, wallDamagePercent: 500, behavior: "runner" });
      Object.assign(looter, { strike: { ...looter.strike, damage: 20 } });
      content["waves.json"].scripts[0].mix.push({ template: "looter", weight: 1 });
      Object.assign(content["characters.json"].roster[0], { maxHp: 10_000 });
      content["economy.json"].endgateHp = 100_000;
    });
  });

  const inCombat = (measure) => () => must(game, "wave.start_next") && measure();
  const shots = () =>
    game
      .sharedSnapshot()
      .combatEvents.filter(({ kind, defenderId }) => kind === "attack" && defenderId === "main");
  const firstKill = inCombat(() => tickUntil(game, () => game.run().killedEnemies > 0));
  const firstWound = inCombat(
    () => tickUntil(game, () => hero(game).hp < hero(game).maxHp) && hero(game).maxHp - hero(game).hp,
  );

  function atLevel(track, level, measure) {
    must(game, "run.start");
    for (let bought = 0; bought < level; bought++) must(game, "character.upgrade", { ...MAIN, track });
    return measure();
  }

  const lowered = {
    maxHp: inCombat(() => -hero(game).hp),
    damage: firstKill,
    cadence: firstKill,
    range: inCombat(() => tickUntil(game, () => shots().length > 0)),
    moveSpeed: () =>
      must(game, "character.move_to", { ...MAIN, x: 800, y: 490 }) &&
      tickUntil(game, () => !hero(game).destination),
    armor: firstWound,
    specialCooldown: inCombat(
      () =>
        must(game, "character.special", MAIN) &&
        tickUntil(game, () => game.call("character.special", MAIN).ok),
    ),
    reviveCost: () =>
      editSave(game, (save) => (save.roster[0].downed = true)) ?? must(game, "character.revive", MAIN).price,
  };
  for (const [track, measure] of Object.entries(lowered)) {
    it(`${track} has an effect in play`, () => {
      const [untrained, trained] = [0, 2].map((level) => atLevel(track, level, measure));
      assert.ok(trained < untrained, `${trained} against ${untrained}`);
    });
  }

  it("targetPriority moves from the nearest, to sappers, to the most dangerous", () => {
    const firstToDie = () => firstKill() && game.snapshot().corpses[0].archetype;
    assert.deepEqual(
      [0, 1, 2].map((level) => atLevel("targetPriority", level, firstToDie)),
      [0, 1, 2],
    );
  });

  it("end at their last level", () => {
    atLevel("armor", 2, () => refused(game, "max_level", "character.upgrade", { ...MAIN, track: "armor" }));
  });
});

describe("a trained power", () => {
  async function powerAfter(track, lingerTicks) {
    const game = await provingGame((content) => {
      const ability = { cooldownTicks: 300, rangeMeters: 30, radiusMeters: 25, lingerTicks, damage: 1 };
      content["characters.json"].roster[0].power = { name: "Power", description: "Power", ability };
    });
    const levels = [];
    for (let level = 0; level < 2; level++) {
      must(game, "character.upgrade", { ...MAIN, track });
      levels.push(hero(game).power);
    }
    must(game, "wave.start_next");
    must(game, "character.power", { ...MAIN, x: 800, y: 450 });
    return { levels, waits: tickUntil(game, () => hero(game).power.readyInTicks === 0) };
  }

  it("covers more with range, up to the most that the core allows", async () => {
    const { levels } = await powerAfter("range", 10);
    assert.deepEqual(
      levels.map(({ radiusMeters }) => radiusMeters),
      [50, 64],
    );
  });

  it("waits less once it is over", async () => {
    const { levels, waits } = await powerAfter("specialCooldown", 120);
    assert.deepEqual(
      levels.map(({ cooldownTicks }) => cooldownTicks),
      [210, 180],
    );
    assert.equal(waits, 180);
  });
});
