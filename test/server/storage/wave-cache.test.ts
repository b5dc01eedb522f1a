import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { mock } from "node:test";
import { Core } from "../../../host/engine/core.ts";
import { createGame } from "../../../host/index.ts";
import { log } from "../../../server/common/log.ts";
import { RoomStore } from "../../../server/storage/room-store.ts";
import { WAVE_CACHE_FILE } from "../../../server/storage/wave-cache.ts";
import { provingGround } from "../../host/proving-ground.ts";
import { spacePoints } from "../../host/session/space-points.ts";
import { scratchFolder } from "../cli/endgate.ts";

const OPTIONS = { seed: 7, maxLiveEnemies: 50, content: provingGround() };
const [TICKS_APART, TICKS] = [50, 120];

function give(store, method, params = {}) {
  const call = store.game.prepare(method, params);
  assert.ok(call.ok && store.commit(call, method, params).ok, call.message);
}

const stateOf = ({ game }) => [game.hash(), game.run().tick, game.call("replay.export")];
const cacheFiles = (folder) => fs.readdirSync(folder).filter((name) => name.includes(WAVE_CACHE_FILE));

describe("a room's cache of its wave", () => {
  const scratch = scratchFolder();
  let game, expected;

  /** Also gives how many ticks the opening simulated. One game serves for every opening. */
  async function open(folder) {
    const ticks = mock.method(Core.prototype, "tick");
    const store = await RoomStore.open(folder, OPTIONS, async () => {
      game ??= await createGame(OPTIONS);
      game.call("run.start");
      return game;
    });
    ticks.mock.restore();
    return { store, simulated: ticks.mock.callCount() };
  }

  /** Leaves the room as a crash would. */
  async function play(name, heroY) {
    fs.mkdirSync(scratch(name));
    const { store } = await open(scratch(name));
    give(store, "wave.start_next", { waveSize: 500, spawnRate: 1 });
    for (let tick = 1; tick <= TICKS; tick++) {
      store.tick();
      await store.cache.settled();
      if (tick % 20 === 0)
        give(store, "character.move_to", { characterId: "main", x: 780 + tick / 4, y: heroY });
    }
    return store;
  }

  function copy() {
    const folder = fs.mkdtempSync(scratch("copy"));
    fs.cpSync(scratch("played"), folder, { recursive: true });
    return { folder, cache: join(folder, WAVE_CACHE_FILE), journal: join(folder, "journal.jsonl") };
  }

  before(async () => {
    log.level = "silent";
    spacePoints(TICKS_APART);
    await play("otherwise", 472);
    expected = stateOf(await play("played", 470));
    mock.restoreAll();
  });
  beforeEach(() => spacePoints(TICKS_APART));
  afterEach(() => mock.restoreAll());
  after(() => void (log.level = "info"));

  it("spares a crashed room all but the last ticks, at every opening", async () => {
    const { folder } = copy();
    for (let opening = 0; opening < 2; opening++) {
      const { store, simulated } = await open(folder);
      assert.deepEqual([stateOf(store), simulated, store.notice], [expected, TICKS % TICKS_APART, null]);
    }
  });

  it("spares a room that closed all of them, even if it opened without", async () => {
    const { folder, cache } = copy();
    fs.rmSync(cache);
    (await open(folder)).store.close();
    const { store, simulated } = await open(folder);
    assert.deepEqual([stateOf(store), simulated, cacheFiles(folder)], [expected, 0, [WAVE_CACHE_FILE]]);
  });

  const flip = (path, at) => {
    const bytes = fs.readFileSync(path);
    bytes[at < 0 ? bytes.length + at : at] ^= 1;
    fs.writeFileSync(path, bytes);
  };
  const MISHAPS = {
    missing: (path) => fs.rmSync(path),
    empty: (path) => fs.truncateSync(path, 0),
    "cut in its head": (path) => fs.truncateSync(path, 100),
    "cut in the core": (path) => fs.truncateSync(path, fs.statSync(path).size - 50_000),
    "damaged in its head": (path) => flip(path, 3000),
    "damaged in the core": (path) => flip(path, -50_000),
    "of the same wave with other orders": (path) =>
      fs.cpSync(join(scratch("otherwise"), WAVE_CACHE_FILE), path),
    "a folder": (path) => (fs.rmSync(path), fs.mkdirSync(path)),
  };
  for (const [mishap, harm] of Object.entries(MISHAPS)) {
    it(`gives way to the journal, with the same result, if it is ${mishap}`, async () => {
      const { folder, cache } = copy();
      harm(cache);
      const { store, simulated } = await open(folder);
      assert.deepEqual(
        [stateOf(store), simulated, store.notice, cacheFiles(folder)],
        [expected, TICKS, null, []],
      );
    });
  }

  it("never takes a room past the end of its journal", async () => {
    const { folder, journal } = copy();
    const lines = fs.readFileSync(journal, "utf8").split("\n");
    fs.writeFileSync(
      journal,
      lines
        .slice(
          0,
          lines.findIndex((line) => line.includes('"tick":100')),
        )
        .join("\n"),
    );
    const { store, simulated } = await open(folder);
    assert.ok(store.game.run().tick < 100);
    assert.equal(simulated, store.game.run().tick);
  });

  it("is deleted when the wave ends, even while it is being written", async () => {
    const { folder } = copy();
    const { store } = await open(folder);
    for (let tick = 0; tick < TICKS_APART; tick++) store.tick();
    give(store, "run.start");
    await store.cache.settled();
    assert.deepEqual(cacheFiles(folder), []);
  });

  it("leaves the last of the disk to the journal, and play goes on", async () => {
    const { folder, cache } = copy();
    const [{ store }, before] = [await open(folder), fs.readFileSync(cache)];
    const asked = mock.method(fs.promises, "statfs", async () => ({ bavail: 100, bsize: 1e6 }));
    for (let tick = 0; tick < TICKS_APART; tick++) store.tick();
    await store.cache.settled();
    assert.ok(asked.mock.callCount() === 1 && fs.readFileSync(cache).equals(before));
    give(store, "character.move_to", { characterId: "main", x: 780, y: 470 });
    const left = stateOf(store);
    assert.deepEqual(stateOf((await open(folder)).store), left);
  });
});
