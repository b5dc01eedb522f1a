import assert from "node:assert/strict";
import { once } from "node:events";
import { join } from "node:path";
import { OPERATIONS } from "../../../host/router/operations.ts";
import { onOrigin, readLink } from "../../../server/protocol/links.ts";
import { bundledEndgate } from "../bundled.ts";
import { eventually, metric, must, visitors } from "../clients.ts";
import { openSocket, request } from "../socket.ts";
import { serveUnder } from "../serve.ts";

const PUBLIC_URL = "https://play.example.org";
const DRILL = { waveSize: 1000 };
const SERVER_OWNERS = ["rooms.list", "rooms.create", "rooms.delete"];
const OWNERS = [
  "run.start",
  "map.regenerate",
  "save.load",
  "backup.list",
  "backup.preview",
  "backup.restore",
  "room.links",
  "room.rename",
  "room.renew_links",
];

describe("a shared server", () => {
  const visit = visitors();
  let server, room;
  const local = (link) => ({ url: onOrigin(link, server.url) });
  /** The default room is open already, so a test that can do with it starts no thread. */
  const mainOwnersLink = async () => (await must(await visit(server), "room.links")).owner;
  const status = async (path, headers?) => (await fetch(new URL(path, server.url), { headers })).status;

  before(async () => {
    const node = [
      process.execPath,
      "--import",
      join(import.meta.dirname, "crash-on-request.js"),
      await bundledEndgate(),
    ];
    server = await serveUnder(
      node,
      "--public-url",
      PUBLIC_URL,
      "--idle-seconds",
      "1",
      "--log-level",
      "debug",
    );
  });
  beforeEach(async () => (room = await must(await visit(server), "rooms.create", { name: " Friday " })));
  after(() => server.stop());

  it("lets nobody read or do anything without a key of that room", async () => {
    const key = readLink(server.link).key;
    const playerKey = readLink(room.links.player).key;
    assert.equal(server.link, `${PUBLIC_URL}/endgate/#key=${key}`);
    const wrong = [
      "",
      "?key=",
      `?key=${key.slice(1)}`,
      `?room=${room.roomId}`,
      `?key=${playerKey}`,
      `?room=none&key=${key}`,
    ];
    for (const query of wrong) {
      await assert.rejects(openSocket({ url: `http://127.0.0.1:${server.port}/${query}` }), /401/, query);
      await assert.rejects(
        visit(server, `${PUBLIC_URL}/${query}`),
        /This link (has no key|opens no room)/,
        query,
      );
    }
    assert.deepEqual(
      [
        await status("/metrics"),
        await status(`/metrics?key=${readLink(room.links.owner).key}`),
        await status("/healthz"),
      ],
      [401, 401, 200],
    );
    assert.equal(await status("/metrics", { authorization: `Bearer ${key}` }), 200);
    assert.equal(await status(`/?key=${key}`), 200);
    await assert.rejects(openSocket(server, { origin: "https://other.example.org" }), /403/);
    (await openSocket(server, { origin: PUBLIC_URL, headers: { host: "play.example.org" } })).socket.close();
  });

  it("refuses each role what it may not do", async () => {
    const { links } = room;
    const [owner, player, spectator] = await Promise.all(
      [links.owner, links.player, links.spectator].map((link) => visit(server, link)),
    );
    await must(player, "run.set_speed", { speed: 0 });
    const before = await must(player, "save.export");
    const commands = OPERATIONS.filter(({ kind }) => kind === "command").map(({ method }) => method);
    const forbidden = async (hub, methods, params = {}) => {
      for (const method of methods)
        assert.equal((await hub.call(method, params)).reason, "forbidden", method);
    };
    await forbidden(owner, SERVER_OWNERS);
    await forbidden(player, [...SERVER_OWNERS, ...OWNERS]);
    await forbidden(player, ["wave.start_next"], DRILL);
    await forbidden(player, ["wave.start_next"], { spawnRate: 512 });
    await forbidden(player, ["plan.preview"], { method: "save.load", params: { save: before } });
    await forbidden(spectator, [...SERVER_OWNERS, ...OWNERS, ...commands, "save.export"]);
    assert.deepEqual(await must(owner, "save.export"), before);

    await must(spectator, "map.terrain");
    await must(player, "wave.start_next");
    await must(owner, "run.start");
    await must(owner, "wave.start_next", DRILL);
    await spectator.until(({ run }) => run.drill);
  });

  it("shows who is there and whose order is whose, and keeps other rooms out of it", async () => {
    const [main, ada] = [await visit(server), await visit(server, room.links.owner, "Ada")];
    const ordersInMain = main.room.orders;
    const [namesake] = [
      await visit(server, room.links.player, "Ada"),
      await visit(server, room.links.spectator),
    ];
    await must(namesake, "character.move_to", { characterId: "main", x: 780, y: 470 });
    for (let order = 0; order < 50; order++) await must(ada, "run.set_speed", { speed: 1 });
    await eventually(() => ada.room.orders.at(-1)?.id === 51);
    const { name, people, spectators, orders } = ada.room;
    assert.deepEqual([name, people.map(({ name }) => name), spectators], ["Friday", ["Ada", "Ada 2"], 1]);
    assert.deepEqual(
      [orders.length, orders[0].by.id, orders[0].at],
      [9, namesake.you.id, { x: 780, y: 470 }],
    );
    assert.deepEqual(ada.snapshot.characters[0].post, { x: 780, y: 470 });
    assert.deepEqual(main.room.orders, ordersInMain);
    assert.equal((await ada.setName("two\nlines")).reason, "invalid_params");
  });

  it("pauses a wave when its last player has left, rests the empty room, and goes back to it", async () => {
    const [first, last] = [await visit(server, room.links.player), await visit(server, room.links.player)];
    const [spectator, main] = [await visit(server, room.links.spectator), await visit(server)];
    await must(first, "wave.start_next");
    first.close();
    await eventually(() => last.room.people.length === 1);
    assert.equal(last.snapshot.run.speed, 1);
    last.close();
    const { run } = await spectator.until(({ run }) => run.speed === 0);
    spectator.close();
    const listed = async () => (await must(main, "rooms.list")).find(({ roomId }) => roomId === room.roomId);
    await eventually(async () => !(await listed()).isOpen);
    const back = await visit(server, (await listed()).link);
    assert.deepEqual({ ...back.snapshot.run, serial: 0 }, { ...run, serial: 0 });
  });

  it("keeps a replaced run as a backup, also from mid-wave, and restores it", async () => {
    const owner = await visit(server, room.links.owner);
    await must(owner, "map.regenerate", { seed: 5 });
    await must(owner, "scouting.upgrade");
    await must(owner, "wave.start_next");
    await must(owner, "run.start", { seed: 6 });
    const [backup, ...others] = await must(owner, "backup.list");
    assert.deepEqual([backup.seed, others], [5, []]);
    await must(owner, "backup.restore", { backupId: backup.backupId });
    const { seed, scoutingLevel, phase } = owner.snapshot.run;
    assert.deepEqual([seed, scoutingLevel, phase], [5, 1, "planning"]);
  });

  it("brings back a room that crashed, while another plays on", async () => {
    const [main, player] = [await visit(server), await visit(server, room.links.player)];
    await must(player, "scouting.upgrade");
    const statuses = [];
    main.on("status", (status) => statuses.push(status));
    const { socket } = await openSocket(local(room.links.spectator));
    socket.send("crash");
    assert.equal((await once(socket, "close"))[0], 1011);
    await must(main, "run.set_speed", { speed: 1 });
    assert.equal((await player.until(({ run }) => run.speed === 0)).run.scoutingLevel, 1);
    assert.deepEqual([statuses, await metric(server, "endgate_room_crashes_total")], [[], 1]);
  });

  it("shows out whoever came by a withdrawn link, or is in a deleted room", async () => {
    const [owner, player] = [await visit(server, room.links.owner), await visit(server, room.links.player)];
    const links = await must(owner, "room.renew_links");
    await eventually(() => player.status === "closed");
    assert.match(player.farewell, /no longer works/);
    await assert.rejects(visit(server, room.links.player));
    await visit(server, links.player);

    await must(await visit(server), "rooms.delete", { roomId: room.roomId });
    await eventually(() => owner.status === "closed");
    await assert.rejects(visit(server, links.owner));
  });

  it("renames a room for all who are in it, and refuses a name that is empty, long or not text", async () => {
    const owner = await visit(server);
    const player = await visit(server, (await must(owner, "room.links")).player);
    await must(owner, "room.rename", { name: "  Friday’s <b>siege " });
    await eventually(() => player.room.name === "Friday’s <b>siege");
    for (const name of [" ", "x".repeat(41), "a\nb", undefined])
      assert.equal((await owner.call("room.rename", { name })).reason, "invalid_params");
    assert.equal((await must(owner, "rooms.list"))[0].name, "Friday’s <b>siege");
  });

  it("renews links and saves the run at the same time, and spoils neither", async () => {
    const owner = await visit(server, await mainOwnersLink());
    const steps = Array.from({ length: 40 }, (_, step) => [
      must(owner, "room.renew_links"),
      must(owner, "character.move_to", { characterId: "main", x: 770 + step, y: 470 }),
    ]);
    await Promise.all(steps.flat());
    assert.doesNotMatch(server.log(), /Cannot write/);
  });

  it("answers the lobby's calls only outside a batch", async () => {
    const { socket, ask } = await openSocket(server);
    assert.equal((await ask(`[${request("rooms.list")}]`))[0].error.code, -32600);
    socket.close();
  });

  it("logs JSON lines that hold no key", async () => {
    await visit(server, room.links.player);
    await assert.rejects(visit(server, `${room.links.player}0`));
    await eventually(() => server.log().includes("Socket turned away"));
    const lines = server
      .log()
      .split("\n")
      .filter((line) => line.startsWith("{"));
    assert.ok(lines.map((line) => JSON.parse(line).msg).includes("Socket turned away"));
    assert.doesNotMatch(server.log(), /[0-9a-f]{32}/);
  });
});
