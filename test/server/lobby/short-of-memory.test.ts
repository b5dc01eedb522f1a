import assert from "node:assert/strict";
import { DEFAULT_POOL, tooLittleMemory } from "../../../server/common/limits.ts";
import { SERVER_MB } from "../../../server/common/memory-account.ts";
import { ASSURED_BODIES, roomPeakMb } from "../../../server/room/room-memory.ts";
import { bundledEndgate } from "../bundled.ts";
import { eventually, must, visitors } from "../clients.ts";
import { serveUnder } from "../serve.ts";
import { openSocket } from "../socket.ts";

const SHORT_OF_MEMORY = tooLittleMemory("another room");

describe("a server in a container that holds two rooms", () => {
  const visit = visitors();
  let server;
  before(async () => {
    const limitBytes = 1e6 * (SERVER_MB + roomPeakMb(ASSURED_BODIES) + roomPeakMb(DEFAULT_POOL));
    const container = new URL(`small-container.js?${limitBytes}`, import.meta.url).href;
    server = await serveUnder([process.execPath, "--import", container, await bundledEndgate()]);
  });
  after(() => server.stop());

  it("refuses a third with a sentence, and opens it as soon as one is empty", async () => {
    const hub = await visit(server);
    const [first, second] = [await must(hub, "rooms.create"), await must(hub, "rooms.create")];
    const guest = await visit(server, first.link);
    await must(guest, "building.wall_chain.place", { points: [{ x: 790, y: 438 }] });

    await assert.rejects(visit(server, second.link), ({ message }) => message.endsWith(SHORT_OF_MEMORY));
    await assert.rejects(openSocket({ url: second.link }), /503/);
    const { reason, message } = await hub.call("rooms.create");
    assert.deepEqual([reason, message], ["limit_exceeded", SHORT_OF_MEMORY]);
    const friend = await visit(server, first.links.player);

    const rooms = async () => (await must(hub, "rooms.list")).slice(1);
    for (const client of [guest, friend]) client.close();
    await eventually(async () => (await rooms())[0].clients === 0);
    (await visit(server, second.link)).close();
    await eventually(async () => (await rooms())[1].clients === 0);
    assert.equal((await visit(server, first.link)).snapshot.wallPieces.length, 1);
    assert.deepEqual(
      (await rooms()).map(({ isOpen }) => isOpen),
      [true, false],
    );
  });

  it("starts one wave of a million, and refuses a second", async () => {
    const hub = await visit(server);
    const other = await visit(server, (await must(hub, "rooms.list"))[1].link);
    const wave = { waveSize: 1_000_000, spawnRate: 1 };
    await must(hub, "wave.start_next", wave);
    const { reason, message } = await other.call("wave.start_next", wave);
    assert.deepEqual([reason, message], ["limit_exceeded", tooLittleMemory("a wave of this size")]);
    await must(other, "wave.start_next");
  });
});
