import assert from "node:assert/strict";
import { once } from "node:events";
import { connect as dial, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "../../server/protocol/index.ts";
import { onOrigin } from "../../server/protocol/links.ts";
import { must } from "../server/clients.ts";
import { BLANK_MAP } from "../ui/gpu-probe.ts";
import { eventually, Shell } from "../ui/shell.ts";

/** A network on loopback. While it is down, it passes nothing on and closes nothing. */
async function relay(port: number, bytesPerSecond = Infinity) {
  const network = { origin: "", isDown: false, close: () => {} };
  const sockets = [];
  async function carry(from, to) {
    for await (const bytes of from) {
      for (let start = 0; start < bytes.length; start += 4096) {
        while (network.isDown) await sleep(20);
        const piece = bytes.subarray(start, start + 4096);
        if (bytesPerSecond < Infinity) await sleep((1000 * piece.length) / bytesPerSecond);
        to.write(piece);
      }
    }
  }
  const server = createServer((near) => {
    const far = dial(port, "127.0.0.1");
    sockets.push(near, far);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ])
      void carry(from, to)
        .catch(() => {})
        .then(() => to.end());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  network.origin = `http://127.0.0.1:${server.address().port}`;
  network.close = () => {
    network.isDown = false;
    for (const socket of sockets) socket.destroy();
    server.close();
  };
  return network;
}

describe("on a real clock, a network", () => {
  const shell = new Shell();

  it("that drops in a paused game is noticed at both ends, and the page comes back", async () => {
    const network = await relay(shell.server.port);
    try {
      await must(shell.hub, "run.set_speed", { speed: 0 });
      const page = await shell.newPage();
      await page.addInitScript(BLANK_MAP);
      await shell.player.open(onOrigin(shell.server.url, network.origin));
      await eventually(() => shell.hub.room.people.length === 2);
      const [lost, { id }] = [page.getByText("The connection is lost"), shell.hub.you];
      network.isDown = true;
      await Promise.all([lost.waitFor(), eventually(() => shell.hub.room.people.length === 1)]);
      network.isDown = false;
      await lost.waitFor({ state: "detached" });
      await eventually(() => shell.hub.room.people.length === 2);
      assert.equal(shell.hub.you.id, id);
    } finally {
      network.close();
    }
  });

  it("that is 20 s behind, one way and then the other, raises no alarm", async () => {
    const network = await relay(shell.server.port, 20_000);
    const hub = await connect(onOrigin(shell.server.url, network.origin), { name: "Slow" });
    const alarms = [];
    const isListed = () => shell.hub.room.people.some(({ name }) => name === "Slow");
    await eventually(isListed);
    const stops = [
      hub.on("status", (status) => alarms.push(status)),
      shell.hub.on("room", () => isListed() || alarms.push("unlisted")),
    ];
    try {
      const times = Math.ceil(400_000 / JSON.stringify(hub.snapshot).length);
      await Promise.all(Array.from({ length: times }, () => must(hub, "state.live")));
      assert.notEqual((await hub.call("save.load", { save: "x".repeat(400_000) })).reason, "disconnected");
      assert.deepEqual(alarms, []);
    } finally {
      for (const stop of stops) stop();
      hub.close();
      network.close();
    }
  });
});
