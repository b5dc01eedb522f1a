import assert from "node:assert/strict";
import { SHORT_OF_MEMORY } from "../../../server/common/limits.ts";
import { fitsInMemory, roomPeakBytes } from "../../../server/lobby/memory-budget.ts";
import { bundledEndgate } from "../bundled.ts";
import { eventually, must, visitors } from "../clients.ts";
import { serveUnder } from "../serve.ts";
import { openSocket } from "../socket.ts";

const POOL = 2 ** 20;

describe("the memory for another room", () => {
  const roomsThatFit = (pool, memory) => {
    const open = [];
    while (fitsInMemory(pool, open, memory)) open.push(pool);
    return open.length;
  };

  it("is counted as if every room filled its pool, however little they hold now", () => {
    const memory = { residentBytes: 1e8, limitBytes: 4e9 };
    const [large, small] = [roomsThatFit(POOL, memory), roomsThatFit(1000, memory)];
    assert.ok(large > 1 && large * roomPeakBytes(POOL) < memory.limitBytes);
    assert.ok(small > 2 * large);
  });

  it("is not there when the server holds more than was expected", () => {
    assert.equal(fitsInMemory(POOL, [], { residentBytes: 3.9e9, limitBytes: 4e9 }), false);
  });
});

describe("a server in a container that holds two rooms", () => {
  const visit = visitors();
  let server;
  before(async () => {
    let limitBytes = 0;
    while (!fitsInMemory(POOL, [POOL], { residentBytes: 0, limitBytes })) limitBytes += 1e6;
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
});
