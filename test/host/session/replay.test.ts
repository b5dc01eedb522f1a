import assert from "node:assert/strict";
import { deflateRawSync } from "node:zlib";
import { compressJson, decompressJson } from "../../../host/formats/compression.ts";
import { LIMITS, openReplay, takeOver, verifyReplay } from "../../../host/index.ts";
import { finishWave, must, playWave, provingGame, refused, ring, wall } from "../play.ts";
import { provingGround } from "../proving-ground.ts";
import { dice, randomRequest } from "../random-play.ts";

const SEEDS = Number(process.env.ENDGATE_TEST_SEEDS ?? 1);
const content = provingGround();
const exported = (game) => JSON.parse(JSON.stringify(must(game, "replay.export")));

async function granted(answer) {
  const { ok, value, message } = await answer;
  assert.ok(ok, message);
  return value;
}
const open = (replay, options?) => granted(openReplay(replay, { content, ...options }));
const verify = (replay, options?) => granted(verifyReplay(replay, { content, ...options }));

/** Three waves, with building before each and orders in each. It stops in the middle of a fourth. */
function campaign(game) {
  ring(game);
  must(game, "building.wall_gate.toggle", { x: 800, y: 457 });
  for (let wave = 1; wave <= 4; wave++) {
    game.tick(50_000);
    must(game, "building.wall_tower.place", { x: 792 + wave, y: 442 });
    must(game, "wave.start_next");
    game.tick(30);
    must(game, "character.move_to", { characterId: "main", x: 800 + wave, y: 462 });
    must(game, "character.special", { characterId: "main" });
    game.tick(20);
    if (wave < 4) assert.equal(finishWave(game).outcome, "cleared");
  }
}

describe("a replay", () => {
  let game, replay, finalHash;
  before(async () => {
    game = await provingGame(undefined, { maxLiveEnemies: 9 });
    campaign(game);
    [replay, finalHash] = [exported(game), game.hash()];
  });
  const edited = (edit) => {
    const copy = structuredClone(replay);
    edit(copy);
    return copy;
  };

  for (const engine of ["wasm-simd", "wasm", "js"]) {
    it(`verifies on ${engine}, with the recorded pool size`, async () => {
      const { verified, hash } = await verify(replay, { engine });
      assert.deepEqual([verified, hash], [true, finalHash]);
    });
  }

  const richer = (packed) => compressJson({ ...JSON.parse(decompressJson(packed)), energy: 99_999 });
  const TAMPERINGS = [
    ["a purchase", 2, ({ waves }) => waves[1].commands[0].params.x++],
    ["a dropped order", 3, ({ waves }) => waves[2].commands.pop()],
    ["the tick of a special", 2, ({ waves }) => waves[1].commands.at(-1).tick++],
    ["a wave's length", 2, ({ waves }) => (waves[1].end.tick = 1e12)],
    ["a wave's hash", 3, ({ waves }) => (waves[2].end.hash = "0")],
    ["a checkpoint", 3, ({ waves }) => (waves[2].checkpoint = richer(waves[2].checkpoint))],
    ["a checkpoint's bytes", 2, ({ waves }) => (waves[1].checkpoint = waves[1].checkpoint.slice(8))],
    [
      "a command that replaces the run",
      2,
      ({ waves }) => waves[1].commands.unshift({ tick: 0, method: "run.start", params: {} }),
    ],
    ["the wave in progress", 4, (it) => it.tick++],
    ["the pool size", 1, (it) => it.maxLiveEnemies++],
  ];
  for (const [what, wave, edit] of TAMPERINGS) {
    it(`with a change to ${what} fails at wave ${wave}`, async () => {
      const { verified, difference, message } = await verify(edited(edit));
      assert.deepEqual([verified, difference.wave], [false, wave]);
      assert.match(message, new RegExp(`^Wave ${wave} differs`));
    });
  }

  it("from other rules opens at each checkpoint, can be taken over there, and says that it cannot be verified", async () => {
    const foreign = edited((it) => (it.rules = "older"));
    const { verified, difference, message } = await verify(foreign);
    assert.deepEqual([verified, difference], [false, null]);
    assert.match(message, /other rules, so it cannot be verified/);

    const watched = await open(foreign);
    for (const { wave, fromTick } of must(watched, "replay.timeline").waves.toReversed()) {
      must(watched, "replay.seek", { tick: fromTick + 5 });
      const { run, buildings } = watched.snapshot();
      assert.deepEqual([run.currentWave, run.tick, buildings.length], [wave, fromTick, wave - 1]);
      if (wave !== 3) continue;
      const heir = await granted(takeOver(must(watched, "replay.fork"), { content }));
      playWave(heir);
      const { waves, caveat } = must(await open(exported(heir)), "replay.timeline");
      assert.deepEqual(
        waves.map(({ exact }) => exact),
        [false, false, true, true],
      );
      assert.match(caveat, /began under other rules/);
    }
  });

  it("that went on with another pool size blames that, and nothing else", async () => {
    const small = await provingGame(undefined, { maxLiveEnemies: 9 });
    playWave(small);
    const large = await provingGame();
    // The second load is a restart that changes nothing.
    for (const from of [small, large])
      must(large, "save.load", { save: must(from, "save.export"), replay: exported(from) });
    const watched = await open(exported(large));
    assert.match(must(watched, "replay.timeline").caveat, /began under another pool size, so/);
    must(watched, "replay.seek", { tick: 1e6 });
    assert.match(refused(watched, "no_report", "wave.report"), /played under another pool size, so/);
    const { message } = await verify({ ...exported(large), version: 1, foreignIn: undefined });
    assert.match(message, /other rules or other content or another pool size/);
  });

  it("opens paused, takes no orders, skips idle planning, and pauses at its end", async () => {
    const watched = await open(`\uFEFF${JSON.stringify(replay, null, 2)}`);
    const { ticks } = must(watched, "replay.timeline");
    assert.ok(watched.speed === 0 && ticks < 3000);
    for (const method of ["wave.start_next", "run.start"]) refused(watched, "watching_replay", method);
    must(watched, "run.set_speed", { speed: 4 });
    watched.tick(ticks + 100);
    assert.deepEqual([watched.run().tick, watched.speed, watched.hash()], [ticks, 0, finalHash]);
    assert.deepEqual(exported(watched), replay);
    refused(game, "no_replay", "replay.seek", { tick: 0 });
  });

  it("seeks from the checkpoint of the wave that it seeks into", async () => {
    const watched = await open(replay);
    const { fromTick, toTick } = must(watched, "replay.timeline").waves[2];
    must(watched, "replay.seek", { tick: toTick - 1, gradual: true });
    assert.deepEqual([watched.run().tick, watched.run().playback.seekingTick], [fromTick, toTick - 1]);
    watched.tick(watched.speed);
    assert.deepEqual(
      [watched.run().tick, watched.run().playback.seekingTick, watched.speed],
      [toTick - 1, null, 0],
    );
  });

  it("reports on a wave that it has jumped over as if it had played it, and stays where it is", async () => {
    const watched = await open(replay);
    const { waves, ticks } = must(watched, "replay.timeline");
    assert.match(refused(watched, "no_report", "wave.report"), /No wave has ended/);
    must(watched, "replay.seek", { tick: waves[3].fightTick + 10 });
    assert.deepEqual(must(watched, "wave.report"), must(game, "wave.report"));
    must(watched, "replay.seek", { tick: ticks });
    assert.deepEqual([watched.hash(), watched.run().playback.difference], [finalHash, null]);
    must(watched, "replay.seek", { tick: waves[1].fromTick });
    assert.equal(must(watched, "wave.report").wave, 1);

    for (const [edit, why] of [
      [(it) => (it.rules = "older"), /Wave 3 was played under other rules/],
      [(it) => it.waves[2].commands.pop(), /Wave 3 differs/],
    ]) {
      const flawed = await open(edited(edit));
      must(flawed, "replay.seek", { tick: ticks });
      assert.match(refused(flawed, "no_report", "wave.report"), why);
    }
  });

  it("names what is wrong with a file that is not one", async () => {
    const text = JSON.stringify(replay);
    const bomb = compressJson({ padding: " ".repeat(LIMITS.saveCharacters) });
    const spaced = decompressJson(replay.waves[0].checkpoint).padEnd(1e6);
    const padded = deflateRawSync(spaced).toString("base64");
    for (const [input, reason, words] of [
      [text.slice(0, -9), "invalid_replay", /cut short/],
      [decompressJson(replay.waves[0].checkpoint), "invalid_replay", /not an Endgate replay/],
      [edited((it) => it.version++), "unsupported_version", /newer/],
      [edited((it) => it.waves.pop()), "invalid_replay", /cut short after wave 3/],
      [edited((it) => (it.waves[1].commands[0].params = { x: [[1]] })), "invalid_replay", /waves\[1\]/],
      [edited((it) => (it.waves[0].checkpoint = bomb)), "invalid_replay", /wave 1 is damaged/],
      [edited((it) => (it.waves[0].checkpoint = padded)), "invalid_replay", /wave 1 is damaged/],
      [edited((it) => (it.waves[0].commands = Array(50_000).fill({}))), "invalid_replay", /commands\[0\]/],
      [edited((it) => (it.waves = Array(1e6).fill({}))), "invalid_replay", /at most 8000 entries/],
      [
        edited((it) => it.waves.unshift(...Array(7000).fill(it.waves[2]))),
        "limit_exceeded",
        /more than any game/,
      ],
      [text.replace('"commands":[', `$&${"{},".repeat(5e6)}`), "invalid_replay", /more than 1000000 values/],
      [text.replace('"params":{', `$&${'"k":0,'.repeat(300)}`), "invalid_replay", /more than 256 keys/],
      [text.padEnd(LIMITS.replayCharacters + 1), "limit_exceeded", /too large/],
    ]) {
      const answer = await openReplay(input, { content });
      assert.equal(answer.reason, reason);
      assert.match(answer.message, words);
    }
  });

  it("goes on after a load that brings it along, and only if it belongs to the save", async () => {
    finishWave(game);
    wall(game, [780, 430], [790, 430]);
    const stored = { save: must(game, "save.export"), replay: exported(game) };
    const restarted = await provingGame(undefined, { maxLiveEnemies: 9 });
    refused(restarted, "invalid_replay", "save.load", { ...stored, save: { ...stored.save, energy: 5 } });
    must(restarted, "save.load", stored);
    for (const it of [game, restarted]) playWave(it);
    assert.deepEqual(exported(restarted), exported(game));
    must(restarted, "save.load", { save: stored.save });
    assert.equal(exported(restarted).waves.length, 1);
  });

  it("undoes past a drill, whether it is played from the start or from the checkpoint after it", async () => {
    must(game, "run.start");
    ring(game);
    must(game, "building.wall_tower.place", { x: 792, y: 442 });
    assert.ok(playWave(game, { waveSize: 2 }).practice);
    for (const method of ["plan.undo", "plan.undo", "plan.redo"]) must(game, method);
    assert.ok((await verify(exported(game))).verified);
    const watched = await open(exported(game));
    must(watched, "replay.seek", { tick: 1e6 });
    assert.deepEqual([watched.hash(), watched.run().playback.difference], [game.hash(), null]);
  });

  it("forgets its earliest waves rather than outgrow its limit, even in one fight", async () => {
    must(game, "run.start");
    playWave(game);
    must(game, "wave.start_next");
    const order = { characterId: "main", x: 800.1234567890123, y: 456.1234567890123 };
    for (let count = 0; count < LIMITS.recordCharacters / 100; count++)
      must(game, "character.move_to", order);
    const full = exported(game);
    assert.ok(JSON.stringify(full).length < LIMITS.recordCharacters + 1000);
    assert.deepEqual(
      full.waves.map(({ wave }) => wave),
      [2],
    );
    finishWave(game);
    playWave(game);
    assert.ok((await verify(exported(game))).verified);
  });

  for (let seed = 1; seed <= SEEDS; seed++) {
    it(`of random play from seed ${seed} is the same at any tick, played, sought or taken over`, async () => {
      const draw = dice(seed);
      const played = await provingGame(undefined, { seed, maxLiveEnemies: 64 });
      for (let step = 0; step < 300; step++) {
        played.call(...randomRequest(played.sharedSnapshot(), draw));
        played.tick(draw(0, played.run().phase === "combat" ? 120 : 5));
      }
      const [straight, sought] = [await open(exported(played)), await open(exported(played))];
      const { ticks, waves } = must(straight, "replay.timeline");
      assert.ok(waves.length > 3);
      const stops = Array.from({ length: 12 }, () => draw(0, ticks)).sort((a, b) => a - b);
      const hashes = [...stops, ticks].map((tick) => {
        straight.tick(tick - straight.run().tick);
        return straight.hash();
      });
      assert.deepEqual([hashes.at(-1), straight.run().playback.difference], [played.hash(), null]);

      for (const [index, tick] of [...stops.entries()].reverse()) {
        must(sought, "replay.seek", { tick });
        assert.equal(sought.hash(), hashes[index]);
        if (index % 6) continue;
        const heir = await granted(takeOver(must(sought, "replay.fork"), { content }));
        assert.equal(heir.hash(), hashes[index]);
        finishWave(heir);
        assert.ok((await verify(exported(heir))).verified);
      }
    });
  }
});
