import assert from "node:assert/strict";
import { once } from "node:events";
import { mock } from "node:test";
import { WebSocketServer } from "ws";
import { createGame } from "../../../host/index.ts";
import { Connection } from "../../../server/http/connection.ts";
import { SILENT_SECONDS_UNTIL_AWAY } from "../../../server/common/limits.ts";
import { connect } from "../../../server/protocol/index.ts";
import { PART_BYTES } from "../../../server/protocol/message-parts.ts";
import { SilenceWatchdog } from "../../../server/protocol/watchdog.ts";
import { Presence } from "../../../server/room/presence.ts";
import { Room } from "../../../server/room/room.ts";
import { eventually } from "../clients.ts";

const METRICS = { sentBytes: { inc() {} }, replySeconds: { startTimer: () => () => {} } };

describe("a silent network", () => {
  afterEach(() => [mock.timers.reset(), mock.restoreAll()]);

  it("is noticed within 15 s, but not by a page that wakes to find messages", () => {
    mock.timers.enable({ apis: ["setTimeout"] });
    const onSilence = mock.fn();
    const watchdog = new SilenceWatchdog(onSilence);
    watchdog.reset();
    mock.timers.runAll();
    watchdog.reset();
    const alarms = Array.from({ length: 13 }, () => (mock.timers.tick(1000), onSilence.mock.callCount()));
    assert.deepEqual([alarms[9], alarms[12]], [0, 1]);
  });

  it("is told from a quiet or a slow one by the client, which then opens another socket", async () => {
    const [resets, intervals] = [
      mock.method(SilenceWatchdog.prototype, "reset"),
      mock.method(globalThis, "setInterval"),
    ];
    const long = "é".repeat(5 * PART_BYTES);
    const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
    server.on("connection", (socket, { socket: wire }) => {
      const answer = (guest, { id, method }) => {
        if (method !== "never") guest.answer(JSON.stringify({ id, result: method === "long" ? long : {} }));
      };
      const join = (guest) => ({ request: (text) => answer(guest, JSON.parse(text)), leave() {} });
      new Connection(socket, join, METRICS, wire);
    });
    await once(server, "listening");
    const hub = await connect(`http://127.0.0.1:${server.address().port}`);
    try {
      resets.mock.resetCalls();
      assert.equal((await hub.call("long")).value, long);
      assert.ok(resets.mock.callCount() > 10);

      const heard = resets.mock.callCount();
      intervals.mock.calls.at(-1).arguments[0]();
      await eventually(() => resets.mock.callCount() > heard);

      const statuses = [];
      hub.on("status", (status) => statuses.push(status));
      const lost = hub.call("never");
      resets.mock.calls[0].this.onSilence();
      assert.equal((await lost).reason, "disconnected");
      await hub.until(() => true);
      assert.deepEqual(statuses, ["reconnecting", "open"]);
    } finally {
      hub.close();
      server.close();
    }
  });

  it("takes a player off the list within 15 s, until that player is heard again", async () => {
    const presence = new Presence({ roomId: "main", name: "Main", notice: null });
    const room = new Room({ game: await createGame() }, presence, { post() {} });
    room.receive({ type: "join", client: 1, permissions: { role: "player" } });
    const names = [true, false].map((isAway) => {
      room.receive({ type: "away", client: 1, isAway });
      return presence.view.people.map(({ name }) => name);
    });
    assert.deepEqual(names, [[], ["Player"]]);
    assert.ok(SILENT_SECONDS_UNTIL_AWAY <= 15);
  });
});
