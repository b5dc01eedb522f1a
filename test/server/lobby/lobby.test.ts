import assert from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";
import { answerLobbyRequest } from "../../../server/lobby/request-handlers.ts";
import { Lobby } from "../../../server/lobby/lobby.ts";
import { log } from "../../../server/common/log.ts";
import { scratchFolder } from "../cli/endgate.ts";
import { withFault } from "../storage/faults.ts";
import { rewriteRecord } from "../storage/rewrite-record.ts";

const SERVER_OWNER = { role: "owner", ownsServer: true, origin: "http://localhost" };

describe("the lobby", () => {
  const scratch = scratchFolder();
  const opened = [];
  let dataFolder, lobby;
  const open = (ownerKey = "first key") => {
    opened.push(
      new Lobby({
        dataFolder,
        serverName: "main",
        ownerKey,
        game: { maxLiveEnemies: 128 },
        maxRooms: 9,
        idleSeconds: 60,
      }),
    );
    return opened.at(-1);
  };
  const ask = (method, params?, room = lobby.defaultRoom) =>
    answerLobbyRequest({ ...SERVER_OWNER, lobby, room }, { method, params });
  const keysOf = ({ rooms }) => rooms.map(({ record }) => record.keys.player);
  const ids = ({ rooms }) => rooms.map(({ id }) => id);
  const always = () => true;
  before(() => void (log.level = "silent"));
  after(() => void (log.level = "info"));
  beforeEach(() => {
    dataFolder = fs.mkdtempSync(scratch("data"));
    lobby = open();
  });
  afterEach(() => Promise.all(opened.splice(0).map((each) => each.close())));

  for (const step of ["mkdirSync", "writeFileSync", "renameSync", "fsyncSync"]) {
    it(`leaves nothing of a room that a full disk refused at ${step}`, async () => {
      const reply = await withFault(step, "ENOSPC", always, () => ask("rooms.create", {}));
      assert.deepEqual([reply.reason, ids(lobby)], ["storage_failed", ["main"]]);
      assert.deepEqual(fs.readdirSync(join(dataFolder, "rooms")), ["default"]);
    });
  }

  it("keeps a room that it could not delete", async () => {
    const { id } = lobby.create({});
    const reply = await withFault("renameSync", "ENOSPC", always, () => ask("rooms.delete", { roomId: id }));
    assert.deepEqual([reply.reason, ids(lobby)], ["storage_failed", ["main", id]]);
  });

  it("starts on a full disk, though a room has no record", async () => {
    fs.mkdirSync(join(dataFolder, "rooms", "bare"));
    assert.deepEqual(ids(await withFault("writeFileSync", "ENOSPC", always, open)), ["main", "bare"]);
  });

  it("leaves out each bad entry among its rooms, and opens the rest", () => {
    const { id } = lobby.create({});
    const path = (...names) => join(dataFolder, "rooms", ...names);
    fs.symlinkSync(path("nowhere"), path("dangling"));
    fs.symlinkSync(path("loop"), path("loop"));
    fs.mkdirSync(path("folded", "room.json"), { recursive: true });
    fs.mkdirSync(path("main"));
    fs.writeFileSync(path(".DS_Store"), "");
    const again = open();
    assert.deepEqual(ids(again), ["main", id]);
    assert.equal(again.find("main"), again.defaultRoom);
  });

  it("lists only the clients who are not away", async () => {
    lobby.defaultRoom.open = () => ({ post() {} });
    const [first] = [1, 2].map(() => lobby.defaultRoom.join({}, SERVER_OWNER));
    const counts = [];
    for (const isAway of [true, false]) {
      first.setAway(isAway);
      counts.push((await ask("rooms.list")).value[0].clients);
    }
    assert.deepEqual(counts, [1, 2]);
  });

  it("reads a room's record of version 1, and writes version 2", () => {
    const { id, folder, record } = lobby.create({});
    const path = join(folder, "room.json");
    rewriteRecord(path, (data) => ({ ...data, version: undefined, madeWith: undefined }));
    assert.deepEqual(open().find(id).record.keys, record.keys);
    assert.equal(JSON.parse(fs.readFileSync(path, "utf8")).data.version, 2);
  });

  it("leaves a room's record from a newer release as it is", () => {
    const { folder } = lobby.create({});
    const path = join(folder, "room.json");
    const text = rewriteRecord(path, (data) => ({ ...data, version: 99 }));
    assert.deepEqual(ids(open()), ["main"]);
    assert.deepEqual([fs.readdirSync(folder), fs.readFileSync(path, "utf8")], [["room.json"], text]);
  });

  describe("with rooms that came from an owner's link", () => {
    let parent, before;
    beforeEach(async () => {
      parent = lobby.create({});
      const replay = lobby.create({ parent, temporary: true });
      lobby.create({ parent: lobby.create({ parent: replay }) });
      lobby.create({ parent: lobby.defaultRoom });
      await lobby.close();
      lobby = open();
      parent = lobby.find(parent.id);
      before = new Map(lobby.rooms.map((room) => [room.id, room.record.keys]));
    });
    const renewed = ({ rooms }) =>
      rooms.filter(({ id, record }) => record.keys.owner !== before.get(id).owner).length;

    it("withdraws their links with that link, though the replay between them is gone", async () => {
      await ask("room.renew_links", {}, parent);
      assert.deepEqual([before.size, renewed(lobby), keysOf(open())], [5, 3, keysOf(lobby)]);
    });

    it("withdraws their links when that room is deleted", async () => {
      await ask("rooms.delete", { roomId: parent.id });
      assert.equal(renewed(lobby), 2);
    });

    it("keeps a room's new name, and its links, through a restart", async () => {
      await ask("room.rename", { name: "Friday" }, parent);
      const reopened = open();
      assert.deepEqual([reopened.find(parent.id).record.name, renewed(reopened)], ["Friday", 0]);
    });

    it("does not keep a deleted room's cache of its wave", async () => {
      fs.writeFileSync(join(parent.folder, "wave.cache"), "");
      await ask("rooms.delete", { roomId: parent.id });
      assert.deepEqual(fs.readdirSync(join(dataFolder, "deleted", parent.id)), ["room.json"]);
    });

    it("does not bring a withdrawn link back with a room that was deleted at the time", async () => {
      const [{ id, folder }] = lobby.descendantsOf(parent);
      await ask("rooms.delete", { roomId: id });
      await ask("room.renew_links", {}, parent);
      fs.renameSync(join(dataFolder, "deleted", id), folder);
      assert.notEqual(open().find(id).record.keys.owner, before.get(id).owner);
    });

    it("withdraws every link when the server's owner key has changed, once", () => {
      assert.equal(renewed(open()), 0);
      const changed = open("second key");
      assert.deepEqual([renewed(changed), keysOf(open("second key"))], [5, keysOf(changed)]);
    });
  });
});
