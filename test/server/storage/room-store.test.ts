import assert from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { createGame, stockContentFiles } from "../../../host/index.ts";
import { MAX_BACKUPS } from "../../../server/common/limits.ts";
import { log } from "../../../server/common/log.ts";
import { Backups } from "../../../server/storage/backups.ts";
import { seal, unseal } from "../../../server/storage/files.ts";
import { RoomStore } from "../../../server/storage/room-store.ts";
import { provingGround } from "../../host/proving-ground.ts";
import { scratchFolder } from "../cli/endgate.ts";
import { seeded } from "../stream/crowd.ts";

const OPTIONS = { seed: 7, maxLiveEnemies: 50, content: provingGround() };
const JOURNAL = "journal.jsonl";
const wall = (y) => ({ points: [790, 795].map((x) => ({ x, y })) });

function give(keeper, method, params = {}) {
  const call = keeper.game.prepare(method, params);
  assert.ok(call.ok && keeper.commit(call, method, params).ok, call.message);
}

describe("a room's folder", () => {
  const scratch = scratchFolder();
  /** The hash after every step of three purchases and the start of a wave, left as by a crash. */
  const states = { all: new Set(), planned: [], last: "" };
  let [copies, spare] = [0, null];

  before(async () => {
    log.level = "silent";
    fs.mkdirSync(scratch("played"));
    const keeper = await RoomStore.open(scratch("played"), OPTIONS);
    const note = () => states.all.add((states.last = keeper.game.hash()));
    note();
    for (const y of [438, 440, 442]) {
      give(keeper, "building.wall_chain.place", wall(y));
      note();
      states.planned.push(states.last);
    }
    give(keeper, "wave.start_next", { waveSize: 500, spawnRate: 1 });
    for (let tick = 0; tick < 65; tick++) {
      note();
      keeper.tick();
      note();
      if (tick % 16 === 0) give(keeper, "character.move_to", { characterId: "main", x: 780 + tick, y: 470 });
    }
    note();
  });
  after(() => void (log.level = "info"));

  /** A new game takes far longer to make than a folder to read, so this one is begun again for each opening. */
  const open = (folder) =>
    RoomStore.open(folder, OPTIONS, async () => {
      spare ??= await createGame(OPTIONS);
      spare.call("run.start");
      spare.call("run.set_speed", { speed: 1 });
      return spare;
    });

  function copy() {
    const folder = scratch(`copy-${++copies}`);
    fs.cpSync(scratch("played"), folder, { recursive: true });
    const saves = fs.readdirSync(folder).filter((name) => name.startsWith("save-"));
    const [older, newer] = saves.map((name) => join(folder, name)).sort();
    return { folder, journal: join(folder, JOURNAL), older, newer };
  }

  it("gives back the wave to the tick, paused, with the pool that it began with", async () => {
    const { game } = await RoomStore.open(copy().folder, { ...OPTIONS, maxLiveEnemies: 5000 });
    assert.deepEqual([game.hash(), game.speed, game.run().activeEnemyCapacity], [states.last, 0, 50]);
  });

  it("gives back the undo history, and after a clean close in planning the speed", async () => {
    const folder = fs.mkdtempSync(scratch("closed"));
    const keeper = await open(folder);
    const before = keeper.game.hash();
    give(keeper, "building.wall_chain.place", wall(440));
    give(keeper, "run.set_speed", { speed: 4 });
    keeper.close();
    const again = await open(folder);
    assert.equal(again.game.speed, 4);
    give(again, "plan.undo");
    const { game } = await open(folder);
    assert.deepEqual([game.hash(), game.speed], [before, 0]);
  });

  it("opens wherever its journal and saves are cut, and keeps what was cut", async () => {
    const random = seeded(1);
    for (let round = 0; round < 30; round++) {
      const { folder, journal, newer, older } = copy();
      const cut = [[journal], [newer], [journal, newer], [journal], [journal, newer, older]][round % 5];
      const remains = cut.map((path) => {
        const text = fs.readFileSync(path, "utf8");
        // Most of a journal is its heading, so half the cuts fall near its end.
        const length = Math.floor((text.length - 1) * (round % 2 ? random() : 1 - 0.3 * random()));
        fs.truncateSync(path, length);
        return text.slice(0, length);
      });
      const keeper = await open(folder);
      const hash = keeper.game.hash();
      assert.ok(states.all.has(hash), `round ${round}`);
      if (cut.includes(older)) assert.match(keeper.notice, /damaged/);
      if (!cut.includes(journal)) assert.equal(hash, states.last);
      assert.ok(
        keeper.game.snapshot().wallPieces.length >= (cut.includes(older) ? 0 : cut.includes(newer) ? 12 : 18),
      );
      const aside = fs.readdirSync(folder).filter((name) => name.includes("set-aside"));
      const kept = aside.map((name) => fs.readFileSync(join(folder, name), "utf8"));
      for (const text of remains) assert.ok(kept.includes(text) || /\}\}\n?$/.test(text), `round ${round}`);
    }
  });

  it("uses the save before a damaged one, and goes on keeping the run", async () => {
    const { folder, journal, newer } = copy();
    fs.rmSync(journal);
    fs.writeFileSync(newer, fs.readFileSync(newer, "utf8").replace(/"energy":\d/, '"energy":77'));
    const keeper = await open(folder);
    assert.equal(keeper.game.hash(), states.planned[1]);
    assert.match(keeper.notice, /damaged, so the latest play may be missing/);
    give(keeper, "building.wall_chain.place", wall(442));
    assert.equal((await open(folder)).game.hash(), states.planned[2]);
  });

  it("says that a missing journal has cost the wave, once", async () => {
    const { folder, journal } = copy();
    fs.rmSync(journal);
    const { game, notice } = await open(folder);
    assert.equal(game.hash(), states.planned[2]);
    assert.match(notice, /journal was missing.*called off/);
    assert.equal((await open(folder)).notice, null);
  });

  it("keeps the last wave's report through restarts and an abandoned drill, until the run is replaced", async () => {
    const folder = fs.mkdtempSync(scratch("reported"));
    let keeper = await open(folder);
    give(keeper, "wave.start_next");
    while (keeper.game.run().phase === "combat") keeper.tick();
    const report = keeper.game.call("wave.report").value;
    keeper = await open(folder);
    assert.deepEqual([report.wave, keeper.report], [1, report]);
    give(keeper, "wave.start_next", { waveSize: 5 });
    give(keeper, "wave.abandon_drill");
    keeper = await open(folder);
    assert.deepEqual(keeper.report, report);
    give(keeper, "run.start");
    assert.deepEqual([keeper.report, (await open(folder)).report], [undefined, undefined]);
  });

  it("tells beforehand whether a replaced run is kept, and which backup goes for it", async () => {
    const keeper = await open(fs.mkdtempSync(scratch("previewed")));
    assert.deepEqual(keeper.previewBackup(), { isKept: false, deletes: [] });
    for (let seed = 0; seed < MAX_BACKUPS; seed++)
      keeper.backups.add({ save: { currentWave: 200 - seed, seed } });
    give(keeper, "scouting.upgrade");
    const [{ isKept, deletes }, before] = [keeper.previewBackup(), keeper.backups.list()];
    give(keeper, "run.start");
    const [newest, ...others] = keeper.backups.list();
    assert.deepEqual([isKept, newest.seed, [...deletes, ...others]], [true, OPTIONS.seed, before]);
  });

  it("returns to the last planning state, purchases included, when the rules have changed", async () => {
    const { folder, journal } = copy();
    const [heading, ...entries] = fs.readFileSync(journal, "utf8").split("\n");
    fs.writeFileSync(journal, seal({ ...unseal(heading, z.any()), rules: "older" }) + entries.join("\n"));
    const keeper = await open(folder);
    assert.deepEqual([keeper.game.hash(), keeper.game.speed], [states.planned[2], 0]);
    assert.match(keeper.notice, /rules have changed/);
    give(keeper, "wave.start_next");
    const started = keeper.game.hash();
    assert.equal((await open(folder)).game.hash(), started);
  });

  it("keeps a run that other content cannot load as a backup", async () => {
    const folder = fs.mkdtempSync(scratch("modded"));
    const content = structuredClone(stockContentFiles());
    content["structures.json"].towers.push({ ...content["structures.json"].towers[0], id: "modded" });
    const modded = await RoomStore.open(folder, { content });
    give(modded, "building.wall_chain.place", wall(440));
    give(modded, "building.wall_tower.place", { x: 792, y: 440, kind: "modded" });
    const stock = await RoomStore.open(folder, {});
    assert.match(stock.notice, /lacks.*kept as a backup/);
    const { save } = stock.backups.read(stock.backups.list()[0].backupId);
    assert.deepEqual([save.village.towers.length, stock.game.snapshot().buildings], [1, []]);
  });

  it("gives way to another seed only while its run is untouched", async () => {
    const folder = fs.mkdtempSync(scratch("seeds"));
    await RoomStore.open(folder, OPTIONS);
    give(await RoomStore.open(folder, { ...OPTIONS, seed: 8 }), "scouting.upgrade");
    assert.equal((await RoomStore.open(folder, { ...OPTIONS, seed: 9 })).game.run().seed, 8);
  });

  it("holds a limited number of backups, and drops the least advanced", () => {
    const backups = new Backups(fs.mkdtempSync(scratch("backups")));
    backups.add({ save: { currentWave: 20, seed: 0 } });
    for (let seed = 1; seed <= MAX_BACKUPS; seed++) backups.add({ save: { currentWave: 1, seed } });
    const seeds = backups.list().map(({ seed }) => seed);
    assert.deepEqual([seeds.length, seeds[0], ...seeds.slice(-2)], [MAX_BACKUPS, MAX_BACKUPS, 2, 0]);
    assert.equal(backups.read("../room"), null);
  });
});
