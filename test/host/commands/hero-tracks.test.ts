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
