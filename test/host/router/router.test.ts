import assert from "node:assert/strict";
import fc from "fast-check";
import { createGame, openReplay } from "../../../host/index.ts";
import { OPERATIONS } from "../../../host/router/operations.ts";
import { editSave, energy, must, provingGame, refused, ring } from "../play.ts";

describe("the router", () => {
  let game;
  before(async () => (game = await provingGame()));
  beforeEach(() => must(game, "run.start"));

  it("refuses unknown methods, including names that every object has", () => {
    for (const method of ["wave.start", "", "constructor", "__proto__", 7, null, undefined]) {
      refused(game, "unknown_method", method);
    }
  });

  it("refuses a bad seed, size, rate, speed or target, and names the param", () => {
    const cases = [
      ...[-1, 2 ** 32, 1.5, "7", NaN, null].map((seed) => ["map.regenerate", { seed }, "seed"]),
      ...[0, 1_000_001, 2.5, Infinity].map((waveSize) => ["wave.start_next", { waveSize }, "waveSize"]),
      ...[0, 513, "8"].map((spawnRate) => ["wave.start_next", { spawnRate }, "spawnRate"]),
      ["wave.start_next", { scriptId: "probe" }, "scriptId"],
      ["run.set_speed", { speed: 3 }, "speed"],
      ["character.move_to", { characterId: "main", x: NaN, y: 0 }, " x "],
      ["building.wall_chain.place", { points: [{ x: 790.5, y: 440 }] }, "points[0].x"],
      ["run.start", [], "params"],
    ];
    for (const [method, params, named] of cases) {
      assert.ok(refused(game, "invalid_params", method, params).includes(named), named);
    }
  });

  it("never throws, whatever the params, and a refusal or a query leaves the hash alone", () => {
    const keys = [
      "x",
      "y",
      "seed",
      "save",
      "points",
      "method",
      "params",
      "characterId",
      "buildingId",
      "__proto__",
    ];
    const anything = fc.anything({
      withBigInt: true,
      withNullPrototype: true,
      key: fc.constantFrom(...keys),
    });
    fc.assert(
      fc.property(fc.constantFrom(...OPERATIONS), anything, ({ method, kind }, params) => {
        const before = game.hash();
        if (!game.call(method, params).ok || kind === "query") assert.equal(game.hash(), before);
      }),
      { seed: 1, numRuns: 600 },
    );
  });

  it("keeps planning commands out of combat, and combat commands out of planning", () => {
    refused(game, "wrong_phase", "character.special", { characterId: "main" });
    must(game, "wave.start_next");
    for (const method of [
      "wave.start_next",
      "save.export",
      "scouting.upgrade",
      "plan.undo",
      "building.repair_all",
    ]) {
      refused(game, "wrong_phase", method);
    }
    refused(game, "wrong_phase", "map.regenerate", { seed: 2 });
    refused(game, "wrong_phase", "village.zone.purchase", { zoneX: 2, zoneY: 0 });
    refused(game, "wrong_phase", "building.wall_chain.place", { points: [{ x: 790, y: 440 }] });
  });

  it("charges to the last unit of energy and no further", () => {
    editSave(game, (save) => (save.energy = 100));
    refused(game, "insufficient_energy", "character.unlock", { characterId: "guard" });
    must(game, "village.zone.purchase", { zoneX: 2, zoneY: 0 });
    assert.equal(energy(game), 0);
  });

  it("changes nothing between check and commit, and will not commit on a game that has moved on", () => {
    const before = game.hash();
    const prepared = game.prepare("village.zone.purchase", { zoneX: 2, zoneY: 0 });
    assert.equal(game.hash(), before);
    assert.equal(prepared.commit().price, 100);
    assert.throws(() => prepared.commit(), /changed since/);

    const overtaken = game.prepare("scouting.upgrade");
    game.tick();
    assert.throws(() => overtaken.commit(), /changed since/);
  });

  it("previews a refusal with the price and cells that were asked for", () => {
    const params = { points: [794, 797].map((x) => ({ x, y: 450 })) };
    const { ok, reason, price, cells } = must(game, "plan.preview", {
      method: "building.wall_chain.place",
      params,
    });
    assert.deepEqual([ok, reason, price, cells.length], [false, "occupied", 4, 4]);
    assert.equal(must(game, "plan.preview", { method: "plan.preview" }).reason, "unknown_method");
  });

  it("previews and offers no order that an opened replay would refuse", async () => {
    const watched = (await openReplay(must(await createGame(), "replay.export"))).value;
    const preview = (method, params) => must(watched, "plan.preview", { method, params });
    assert.deepEqual(preview("scouting.upgrade"), watched.call("scouting.upgrade"));
    assert.equal(watched.snapshot().actions.scout.reason, "watching_replay");
    assert.ok(preview("run.set_speed", { speed: 2 }).ok);
  });

  it("shares nothing with its callers", () => {
    const scramble = (data) => {
      for (const key of Object.keys(data)) {
        if (typeof data[key] === "object" && data[key]) scramble(data[key]);
        data[key] = -1;
      }
    };
    const zone = { zoneX: 2, zoneY: 0 };
    const order = { characterId: "main", x: 810, y: 470 };
    const handled = [
      zone,
      order,
      must(game, "village.zone.purchase", zone),
      must(game, "character.move_to", order),
      ring(game),
    ];
    const save = must(game, "save.export");
    must(game, "save.load", { save });

    const before = [game.hash(), JSON.stringify(game.snapshot())];
    scramble([
      handled,
      save,
      game.snapshot(),
      game.run(),
      must(game, "state.live"),
      must(game, "save.export"),
    ]);
    assert.throws(() => (game.sharedSnapshot().zones[0].price = 0), TypeError);
    assert.deepEqual([game.hash(), JSON.stringify(game.snapshot())], before);
  });
});

describe("createGame", () => {
  it("needs no options, and gives a snapshot of plain JSON in planning for wave 1", async () => {
    const game = await createGame();
    const snapshot = game.snapshot();
    const { phase, status, currentWave, waveAttempt, activeEnemyCapacity } = snapshot.run;
    assert.deepEqual(
      [phase, status, currentWave, waveAttempt, activeEnemyCapacity],
      ["planning", "ready", 1, 1, 128],
    );
    assert.equal(game.engine, "wasm-simd");
    assert.deepEqual(JSON.parse(JSON.stringify(snapshot)), snapshot);
  });

  it("rejects a bad option by name", async () => {
    for (const options of [
      { seed: -1 },
      { engine: "gpu" },
      { maxLiveEnemies: 0 },
      { maxLiveEnemies: 2_097_153 },
      { tickThreads: 0 },
      { sead: 1 },
    ]) {
      await assert.rejects(createGame(options), new RegExp(Object.keys(options)[0]));
    }
    await assert.rejects(createGame({ content: {} }), /goblins\.json: expected this file/);
  });
});
