import assert from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";
import { createGame, stockContentFiles } from "../../../host/index.ts";
import { MAX_BACKUPS } from "../../../server/common/limits.ts";
import { log } from "../../../server/common/log.ts";
import { Backups } from "../../../server/storage/backups.ts";
import { RoomStore } from "../../../server/storage/room-store.ts";
import { provingGround } from "../../host/proving-ground.ts";
import { scratchFolder } from "../cli/endgate.ts";
import { seeded } from "../stream/crowd.ts";
import { rewriteRecord } from "./rewrite-record.ts";

const OPTIONS = { seed: 7, maxLiveEnemies: 50, content: provingGround() };
const JOURNAL = "journal.jsonl";
const wall = (y) => ({ points: [790, 795].map((x) => ({ x, y })) });

function give(store, method, params = {}) {
  const call = store.game.prepare(method, params);
  assert.ok(call.ok && store.commit(call, method, params).ok, call.message);
}

describe("a room's folder", () => {
  const scratch = scratchFolder();
  /** The hash after every step of three purchases and the start of a wave, left as by a crash. */
  const states = { all: new Set(), planned: [], last: "" };
  let [copies, spare] = [0, null];

  before(async () => {
    log.level = "silent";
    fs.mkdirSync(scratch("played"));
    const store = await RoomStore.open(scratch("played"), OPTIONS);
    const note = () => states.all.add((states.last = store.game.hash()));
    note();
    for (const y of [438, 440, 442]) {
      give(store, "building.wall_chain.place", wall(y));
      note();
      states.planned.push(states.last);
    }
    give(store, "wave.start_next", { waveSize: 500, spawnRate: 1 });
    for (let tick = 0; tick < 65; tick++) {
      note();
      store.tick();
      note();
      if (tick % 16 === 0) give(store, "character.move_to", { characterId: "main", x: 780 + tick, y: 470 });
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

  it("opens after any length of idle planning, at the tick and state that it had", async () => {
    fs.mkdirSync(scratch("idle"));
    const store = await open(scratch("idle"));
    // Played one by one, these ticks would take days.
    for (const x of [780, 820]) {
      give(store, "character.move_to", { characterId: "main", x, y: 470 });
      store.game.tick(1e12);
    }
    store.close();
    const left = store.game.hash();
    const { game } = await open(scratch("idle"));
    assert.deepEqual([game.run().tick, game.hash()], [2e12, left]);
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
    const store = await open(folder);
    const before = store.game.hash();
    give(store, "building.wall_chain.place", wall(440));
    give(store, "run.set_speed", { speed: 4 });
    store.close();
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
      const store = await open(folder);
      const hash = store.game.hash();
      assert.ok(states.all.has(hash), `round ${round}`);
      if (cut.includes(older)) assert.match(store.notice, /damaged/);
      if (!cut.includes(journal)) assert.equal(hash, states.last);
      assert.ok(
        store.game.snapshot().wallPieces.length >= (cut.includes(older) ? 0 : cut.includes(newer) ? 12 : 18),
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
    const store = await open(folder);
    assert.equal(store.game.hash(), states.planned[1]);
    assert.match(store.notice, /damaged, so the latest play may be missing/);
    give(store, "building.wall_chain.place", wall(442));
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
    let store = await open(folder);
    give(store, "wave.start_next");
    while (store.game.run().phase === "combat") store.tick();
    const report = store.game.call("wave.report").value;
    store = await open(folder);
    assert.deepEqual([report.wave, store.report], [1, report]);
    give(store, "wave.start_next", { waveSize: 5 });
    give(store, "wave.abandon_drill");
    store = await open(folder);
    assert.deepEqual(store.report, report);
    give(store, "run.start");
    assert.deepEqual([store.report, (await open(folder)).report], [undefined, undefined]);
  });

  it("tells beforehand whether a replaced run is kept, and which backup goes for it", async () => {
    const store = await open(fs.mkdtempSync(scratch("previewed")));
    assert.deepEqual(store.previewBackup(), { isKept: false, deletes: [] });
    for (let seed = 0; seed < MAX_BACKUPS; seed++)
      store.backups.add({ save: { currentWave: 200 - seed, seed } });
    give(store, "scouting.upgrade");
    const [{ isKept, deletes }, before] = [store.previewBackup(), store.backups.list()];
    give(store, "run.start");
    const [newest, ...others] = store.backups.list();
    assert.deepEqual([isKept, newest.seed, [...deletes, ...others]], [true, OPTIONS.seed, before]);
  });

  it("returns to the last planning state, purchases included, when the rules have changed", async () => {
    const { folder, journal } = copy();
    rewriteRecord(journal, (header) => ({ ...header, rules: "older" }));
    const store = await open(folder);
    assert.deepEqual([store.game.hash(), store.game.speed], [states.planned[2], 0]);
    assert.match(store.notice, /rules have changed/);
    give(store, "wave.start_next");
    const started = store.game.hash();
    assert.equal((await open(folder)).game.hash(), started);
  });

  const fromNewer = (data) => ({ ...data, version: 99 });
  for (const [what, edit] of Object.entries({
    journal: ({ journal }) => rewriteRecord(journal, fromNewer),
    "journal entry": ({ journal }) => rewriteRecord(journal, fromNewer, 2),
    autosave: ({ older }) => rewriteRecord(older, fromNewer),
    "game's save": ({ journal }) =>
      rewriteRecord(journal, (it) => ({ ...it, checkpoint: { save: fromNewer(it.checkpoint.save) } })),
  })) {
    it(`refuses a ${what} from a newer release, and changes no file`, async () => {
      const { folder, ...paths } = copy();
      edit(paths);
      const files = () =>
        fs.readdirSync(folder).map((name) => [name, fs.readFileSync(join(folder, name), "utf8")]);
      const before = files();
      await assert.rejects(open(folder), /from a newer Endgate/);
      assert.deepEqual(files(), before);
    });
  }

  it("writes backups that load as saves, and leaves one from a newer release in its place", async () => {
    const { folder } = copy();
    const store = await open(folder);
    give(store, "run.start");
    const [{ backupId }] = store.backups.list();
    const path = join(folder, "backups", `${backupId}.json`);
    give(store, "save.load", { save: fs.readFileSync(path, "utf8") });
    assert.equal(store.game.hash(), states.planned[2]);
    const text = rewriteRecord(path, fromNewer);
    assert.throws(() => store.backups.read(backupId), /from a newer Endgate/);
    assert.equal(fs.readFileSync(path, "utf8"), text);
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
