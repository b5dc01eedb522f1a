import assert from "node:assert/strict";
import {
  editSave,
  energy,
  finishWave,
  hero,
  must,
  playWave,
  provingGame,
  refused,
  ring,
  tickUntil,
} from "../play.ts";

const MAIN = { characterId: "main" };
const GUARD = { characterId: "guard" };

describe("the roster", () => {
  let game;
  const send = (x, y) => must(game, "character.move_to", { ...MAIN, x, y });
  const arrive = () => tickUntil(game, () => !hero(game).destination);
  const spot = () => [hero(game).x, hero(game).y];
  const down = (index) =>
    editSave(game, (save) => Object.assign(save.roster[index], { unlocked: true, downed: true }));
  before(async () => (game = await provingGame()));
  beforeEach(() => must(game, "run.start"));

  it("takes orders only for characters who have joined", () => {
    refused(game, "character_locked", "character.move_to", { ...GUARD, x: 810, y: 460 });
    refused(game, "character_locked", "character.upgrade", { ...GUARD, track: "maxHp" });
    refused(game, "unknown_id", "character.unlock", { characterId: "bard" });
    assert.equal(must(game, "character.unlock", GUARD).price, 150);
    refused(game, "already_owned", "character.unlock", GUARD);
    must(game, "character.move_to", { ...GUARD, x: 810, y: 460 });
  });

  it("refuses impossible orders with the reason", () => {
    refused(game, "out_of_bounds", "character.move_to", { ...MAIN, x: 1600, y: 10 });
    refused(game, "occupied", "character.move_to", { ...MAIN, x: 800, y: 450 });
  });

  it("refuses to send a character into blocked terrain, or to aim a special at nobody", async () => {
    const game = await provingGame((content) => {
      content["land.json"].terrain.boulders = 200;
      content["characters.json"].roster[0].special.ability.rangeMeters = 10;
    });
    const { cells, kinds, columns, cellMeters } = must(game, "map.terrain");
    const rock = [...cells].findIndex((kind) => kinds[kind].cost === 0);
    const [x, y] = [(rock % columns) * cellMeters, Math.floor(rock / columns) * cellMeters];
    refused(game, "blocked_terrain", "character.move_to", { ...MAIN, x, y });
    must(game, "wave.start_next");
    refused(game, "no_target", "character.special", MAIN);
  });

  it("walks to where it is sent, by way of the gate, in planning and in combat", () => {
    ring(game);
    must(game, "building.wall_gate.toggle", { x: 800, y: 442 });
    send(800.25, 470.5);
    assert.deepEqual([spot(), hero(game).destination], [[800, 456], { x: 800.25, y: 470.5 }]);
    tickUntil(game, () => hero(game).y < 442);
    arrive();
    assert.deepEqual(spot(), [800.25, 470.5]);

    must(game, "wave.start_next");
    send(794, 450);
    arrive();
    assert.deepEqual(spot(), [794, 450]);
    finishWave(game);
    assert.deepEqual(hero(game).post, { x: 794, y: 450 });
  });

  it("still arrives when building cuts its walk off", () => {
    send(830, 480);
    ring(game);
    arrive();
    assert.deepEqual(spot(), [830, 480]);
  });

  it("stays down across waves and retries, until revived", () => {
    must(game, "character.unlock", GUARD);
    must(game, "wave.start_next", { waveSize: 400, spawnRate: 100 });
    const [arc] = game.snapshot().map.edgeSpawnArcs;
    must(game, "character.move_to", {
      ...GUARD,
      x: (800 + arc.x + arc.width / 2) / 2,
      y: (450 + arc.y + arc.height / 2) / 2,
    });
    tickUntil(game, () => hero(game, "guard").downed);
    refused(game, "character_downed", "character.move_to", { ...GUARD, x: 810, y: 460 });
    refused(game, "character_downed", "character.special", GUARD);
    assert.equal(finishWave(game).outcome, "failed");
    assert.deepEqual([hero(game, "guard").downed, hero(game, "guard").hp], [true, 0]);

    must(game, "wave.start_next");
    assert.equal(hero(game, "guard").downed, true);
    assert.equal(must(game, "character.revive", GUARD).price, 50);
    assert.equal(hero(game, "guard").hp, 200);
    refused(game, "not_downed", "character.revive", GUARD);
    refused(game, "wrong_phase", "plan.undo");
  });

  it("heals between waves", () => {
    editSave(game, (save) => (save.scoutingLevel = 3));
    must(game, "wave.start_next", { waveSize: 24, spawnRate: 24 });
    tickUntil(game, () => hero(game).hp < 200);
    assert.equal(finishWave(game).outcome, "cleared");
    assert.equal(hero(game).hp, 200);
  });

  it("lets the horde hit the Endgate harder while the main character is down", () => {
    const firstBlow = () => {
      must(game, "wave.start_next");
      const blow = () => game.sharedSnapshot().combatEvents.find(({ kind }) => kind === "objectiveDamage");
      tickUntil(game, blow);
      return [blow().amount, game.run().mainDownedPenalty];
    };
    send(100, 100);
    assert.deepEqual(firstBlow(), [5, false]);
    must(game, "run.start");
    down(0);
    assert.deepEqual(firstBlow(), [10, true]);
  });

  it("always revives the main character in planning, into debt of at most the price", () => {
    for (const [before, after] of [
      [80, 30],
      [20, -30],
      [0, -50],
      [-30, -50],
      [-50, -50],
    ]) {
      down(0);
      editSave(game, (save) => (save.energy = before));
      must(game, "character.revive", MAIN);
      assert.deepEqual([energy(game), hero(game).downed], [after, false]);
    }
    down(1);
    refused(game, "insufficient_energy", "character.revive", GUARD);
    down(0);
    assert.equal(playWave(game).outcome, "failed");
    must(game, "wave.start_next");
    refused(game, "insufficient_energy", "character.revive", MAIN);
  });

  it("fires a special on command, and then must wait", () => {
    must(game, "wave.start_next");
    must(game, "character.special", MAIN);
    refused(game, "cooling_down", "character.special", MAIN);
    game.tick();
    assert.equal(game.snapshot().combatEvents.filter(({ kind }) => kind === "special").length, 1);
    assert.ok(hero(game).special.readyInTicks > 190);
  });
});

describe("a move order that is only previewed", () => {
  it("leaves a walker where he is, though a new wall has cut him off", async () => {
    const game = await provingGame();
    must(game, "character.move_to", { characterId: "main", x: 770, y: 470 });
    game.tick();
    ring(game);
    const before = game.snapshot();
    must(game, "plan.preview", {
      method: "character.move_to",
      params: { characterId: "main", x: 775, y: 470 },
    });
    assert.deepEqual(game.snapshot(), before);
    game.tick();
    assert.deepEqual([hero(game).x, hero(game).y], [770, 470]);
  });
});
