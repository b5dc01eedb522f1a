import assert from "node:assert/strict";
import { createGame } from "../../../host/index.ts";
import { connect, FrameDecoder } from "../../../server/protocol/index.ts";
import { MAX_GUEST_MESSAGE_BYTES, MAX_MESSAGE_BYTES } from "../../../server/protocol/messages.ts";
import { serveBundled } from "../bundled.ts";
import { eventually } from "../clients.ts";
import { rowsOf } from "../stream/crowd.ts";
import { openSocket } from "../socket.ts";

describe("the hub's client", () => {
  let server, hub;
  before(async () => {
    server = await serveBundled("--seed", "7");
    hub = await connect(server.url);
  });
  beforeEach(async () => {
    await hub.call("run.start", { seed: 7 });
    await hub.call("run.set_speed", { speed: 0 });
  });
  after(() => {
    hub.close();
    return server.stop();
  });

  it("holds the state and the bodies that the library has at the same tick", async () => {
    const drill = { waveSize: 10_000, spawnRate: 512 };
    hub.setView({ x: 790, y: 440, width: 20, height: 20 });
    await hub.call("wave.start_next", drill);
    const startTick = hub.snapshot.run.tick;
    await hub.call("run.set_speed", { speed: 8 });
    await hub.until(({ run }) => run.queuedEnemies === 0);
    await hub.call("run.set_speed", { speed: 0 });
    const { tick } = hub.snapshot.run;
    await eventually(() => hub.bodies.tick === tick && hub.density.tick === tick);

    const game = await createGame({ seed: 7, maxLiveEnemies: 2 ** 20 });
    game.call("wave.start_next", drill);
    game.tick(tick - startTick);
    assert.ok(hub.bodies.count > 9000);
    assert.deepEqual(rowsOf(hub.bodies), rowsOf(game.enemies()));
    assert.equal(
      hub.density.counts.reduce((sum, count) => sum + count),
      hub.bodies.count,
    );
    const held = hub.snapshot;
    assert.deepEqual((await hub.call("state.live")).value, held);
  });

  it("is sent nothing while the game is paused and idle, and another's command when it comes", async () => {
    const { socket, pushed } = await openSocket(server);
    await eventually(() => pushed.length === 2);
    const decoder = new FrameDecoder();
    assert.deepEqual(
      pushed.splice(0).map((bytes) => decoder.decode(bytes).kind),
      ["keyframe", "density"],
    );
    await hub.call("plan.preview", { method: "scouting.upgrade" });
    // A newcomer's first frames show that a heartbeat has passed.
    for (let beat = 0; beat < 5; beat++) {
      const newcomer = await openSocket(server);
      await eventually(() => newcomer.pushed.length === 2);
      newcomer.socket.close();
    }
    assert.deepEqual(pushed, []);

    await hub.call("scouting.upgrade");
    await eventually(() => pushed.length > 0);
    const { method, params } = JSON.parse(pushed[0]);
    assert.deepEqual([method, params.run.scoutingLevel, params.catalog], ["LiveChanged", 1, undefined]);
    socket.close();
  });

  it("is answered by an overloaded server, which reports its speed", async () => {
    const slow = await serveBundled("--engine", "js");
    const client = await connect(slow.url);
    try {
      await client.call("wave.start_next", { waveSize: 1_000_000, spawnRate: 512 });
      await client.call("run.set_speed", { speed: 16 });
      await eventually(() => client.achievedSpeed !== null);
      assert.ok(client.achievedSpeed > 0 && client.achievedSpeed < 16);
      assert.equal((await fetch(new URL("/healthz", slow.url))).status, 200);
      assert.equal((await client.call("run.set_speed", { speed: 0 })).ok, true);
      await eventually(() => client.achievedSpeed === null);
    } finally {
      client.close();
      await slow.stop();
    }
  });

  it("is current again after it has stopped reading for a while", async () => {
    const { socket, pushed } = await openSocket(server);
    await eventually(() => pushed.length === 2);
    socket.pause();
    await hub.call("wave.start_next", { waveSize: 100_000, spawnRate: 512 });
    await hub.call("run.set_speed", { speed: 4 });
    let frames = 0;
    const stop = hub.on("bodies", ({ total }) => (frames += total > 10_000 ? 1 : 0));
    await eventually(() => frames > 40);
    stop();
    await hub.call("run.set_speed", { speed: 0 });

    socket.resume();
    const decoder = new FrameDecoder();
    let [last, bytes] = [null, 0];
    await eventually(() => {
      for (const message of pushed.splice(0)) {
        bytes += message.length;
        const frame = typeof message === "string" ? null : decoder.decode(message);
        if (frame && frame.kind !== "density") last = frame;
      }
      return last?.tick === hub.snapshot.run.tick;
    });
    socket.close();
    assert.equal(last.kind, "keyframe");
    assert.ok(bytes < 1_000_000, `${bytes} bytes`);
  });

  it("refuses a call that is too long, and stays connected", async () => {
    assert.equal((await hub.call("save.load", { save: "x".repeat(MAX_MESSAGE_BYTES) })).reason, "too_large");
    assert.equal((await hub.call("state.live")).ok, true);
  });

  it("holds a player to a player's limit", async () => {
    const player = await connect((await hub.call("room.links")).value.player);
    const reply = await player.call("plan.preview", { method: "é".repeat(MAX_GUEST_MESSAGE_BYTES / 2) });
    const after = await player.call("state.live");
    player.close();
    assert.deepEqual([reply.reason, after.ok], ["too_large", true]);
  });

  it("settles a call that nests too deeply, or is no JSON", async () => {
    const tower = (depth) => Array.from({ length: depth }).reduce((inner) => [inner], []);
    const reasons = [];
    for (const save of [tower(100), tower(100_000), 1n])
      reasons.push((await hub.call("save.load", { save })).reason);
    assert.deepEqual(reasons, ["parse_error", "invalid_params", "invalid_params"]);
  });

  it("shows a lost connection, and resumes when the server is back", async () => {
    const statuses = [];
    const stop = hub.on("status", (status) => statuses.push(status));
    assert.equal(await server.stop(), 0);
    await eventually(() => hub.status === "reconnecting");
    assert.equal((await hub.call("wave.start_next")).reason, "disconnected");
    await assert.rejects(connect(server.url), /No Endgate server/);

    server = await serveBundled("--seed", "8", "--port", String(server.port));
    const { run } = await hub.until(({ run }) => run.seed === 8);
    stop();
    assert.deepEqual([statuses, run.phase], [["reconnecting", "open"], "planning"]);
  });
});
