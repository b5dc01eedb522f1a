import assert from "node:assert/strict";
import { once } from "node:events";
import { LIMITS } from "../../../host/index.ts";
import { CALL_BURST } from "../../../server/common/limits.ts";
import { MAX_GUEST_MESSAGE_BYTES } from "../../../server/protocol/messages.ts";
import { endgateJson, assertRefused } from "../cli/endgate.ts";
import { eventually, metric, must, visitors } from "../clients.ts";
import { openSocket, request } from "../socket.ts";
import { serveBundled } from "../bundled.ts";

describe("a server with small limits", () => {
  const visit = visitors();
  let server, hub;
  before(async () => (server = await serveBundled("--max-rooms", "2", "--max-connections", "8")));
  beforeEach(async () => {
    const roles = ["owner", "player", "spectator"];
    for (const role of roles)
      await eventually(async () => (await metric(server, `endgate_connections{role="${role}"}`)) === 0);
    hub = await visit(server);
  });
  after(() => server.stop());

  it("takes so many connections, and a quarter of them by one link", async () => {
    const links = await must(hub, "room.links");
    for (let count = 0; count < 2; count++) await visit(server, links.spectator);
    await assert.rejects(openSocket({ url: links.spectator }), /503/);
    await visit(server, links.player);
    for (let count = 4; count < 8; count++) await visit(server);
    await assert.rejects(openSocket(server), /503/);
  });

  it("takes a player's longest wall, and nothing the size of a save", async () => {
    const { socket, ask } = await openSocket({ url: (await must(hub, "room.links")).player });
    const points = Array(LIMITS.chainPoints).fill({ x: 1000, y: 800 });
    assert.equal((await ask(request("building.wall_chain.place", { points }))).error.code, 1);
    socket.send(" ".repeat(MAX_GUEST_MESSAGE_BYTES + 1));
    assert.equal((await once(socket, "close"))[0], 1009);
  });

  it("refuses a flood of calls, and only its sender's", async () => {
    const { socket, ask } = await openSocket(server);
    const batch = `[${Array(50).fill(request("nothing"))}]`;
    let heard = 0;
    while ((await ask(batch)).every(({ error }) => error.data.reason !== "rate_limited")) heard += 50;
    assert.ok(heard >= CALL_BURST);
    await must(hub, "run.set_speed", { speed: 0 });
    await eventually(async () => (await ask(request("state.live"))).result);
    socket.close();
  });

  it("is load-tested in temporary rooms, which leave no trace in anyone's run", async () => {
    const before = await must(hub, "save.export");
    const options = ["--url", server.url, "--seconds", "3", "--bodies", "300"];
    const report = await endgateJson(
      "loadtest",
      ...options,
      "--rooms",
      "2",
      "--clients",
      "3",
      "--spectators",
      "1",
    );
    const { commands, replyMs, framesPerSecond, bytesPerSecond, realTimeShare, liveBodies } = report;
    for (const figure of [
      commands,
      replyMs.p99,
      framesPerSecond.min,
      bytesPerSecond.client,
      realTimeShare.min,
      liveBodies,
    ])
      assert.ok(figure > 0, JSON.stringify(report));
    assert.deepEqual([report.failures, (await must(hub, "rooms.list")).length], [0, 1]);
    assert.deepEqual({ ...(await must(hub, "save.export")), tick: 0 }, { ...before, tick: 0 });
    assert.ok((await metric(server, "endgate_ticks_total")) > 0);
    await assertRefused(["loadtest", "--url", (await must(hub, "room.links")).player], /server's owner/);
  });

  it("holds so many rooms", async () => {
    const rooms = [await must(hub, "rooms.create"), await must(hub, "rooms.create")];
    assert.equal((await hub.call("rooms.create")).reason, "limit_exceeded");
    for (const { roomId } of rooms) await must(hub, "rooms.delete", { roomId });
  });
});
