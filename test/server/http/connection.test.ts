import assert from "node:assert/strict";
import { once } from "node:events";
import { mock } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import WebSocket, { WebSocketServer } from "ws";
import { Connection } from "../../../server/http/connection.ts";
import { SILENT_SECONDS_UNTIL_AWAY, SILENT_SECONDS_UNTIL_CUT_OFF } from "../../../server/common/limits.ts";
import { eventually } from "../clients.ts";

const ANSWER = "x".repeat(1_000_000);
const METRICS = { sentBytes: { inc() {} }, replySeconds: { startTimer: () => () => {} } };

describe("a connection", () => {
  let server, client, serverSide, tcp, requests;
  beforeEach(async () => {
    requests = [];
    server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
    await once(server, "listening");
    client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
    [[serverSide, { socket: tcp }]] = await Promise.all([once(server, "connection"), once(client, "open")]);
  });
  afterEach(() => {
    client.terminate();
    serverSide.terminate();
    server.close();
  });

  function answerWith(text, leave = () => {}) {
    const join = (connection) => ({
      request(request) {
        requests.push(request);
        setImmediate(() => connection.answer(text));
      },
      setBehind() {},
      leave,
    });
    new Connection(serverSide, join, METRICS, tcp);
  }

  it("holds back the requests of a client that does not read their answers", async () => {
    answerWith(ANSWER);
    client.pause();
    const sent = Array.from({ length: 100 }, (_, index) => String(index));
    for (const text of sent) client.send(text);
    await eventually(() => serverSide.isPaused);
    // Each turn of the event loop answers the open requests, and so would let more in.
    for (let turn = 0; turn < sent.length; turn++) await nextTurn();
    assert.ok(requests.length < 50, `${requests.length} were served`);
    assert.ok(serverSide.bufferedAmount < 10 * ANSWER.length);

    await new Promise((resolve) => {
      let answers = 0;
      client.on("message", () => ++answers === sent.length && resolve(null)).resume();
    });
    assert.deepEqual(requests, sent);
  });

  it("reports a client that answers no ping as away, and in the end cuts it off", async () => {
    const reports = [];
    const timer = mock.method(globalThis, "setInterval");
    const room = { setAway: (isAway) => reports.push(isAway), leave: () => reports.push("left") };
    new Connection(serverSide, () => room, METRICS, tcp);
    const [pulse, everyMs] = timer.mock.calls[0].arguments;
    timer.mock.restore();
    const pass = (seconds) => Array.from({ length: (seconds * 1000) / everyMs }, () => pulse());

    for (let seconds = 0; seconds <= SILENT_SECONDS_UNTIL_CUT_OFF; seconds += everyMs / 1000) {
      pulse();
      await once(serverSide, "pong");
    }
    assert.deepEqual(reports, []);
    pass(SILENT_SECONDS_UNTIL_AWAY);
    await once(serverSide, "pong");
    pass(SILENT_SECONDS_UNTIL_CUT_OFF);
    await once(serverSide, "close");
    assert.deepEqual(reports, [true, false, true, "left"]);
  });

  it("hears a client in the middle of a long message, and blames none for a room that is busy", async () => {
    const reports = [];
    const timer = mock.method(globalThis, "setInterval");
    const room = { request() {}, setAway: (isAway) => reports.push(isAway), leave() {} };
    new Connection(serverSide, () => room, METRICS, tcp);
    const [pulse] = timer.mock.calls[0].arguments;
    timer.mock.restore();

    client.pause();
    for (let count = 0; count < 20; count++) {
      pulse();
      client.send("a piece", { fin: count === 19 });
      await once(tcp, "data");
    }
    for (let count = 0; count < 100; count++) client.send("order");
    await eventually(() => serverSide.isPaused);
    for (let count = 0; count < 20; count++) pulse();
    assert.deepEqual(reports, []);
  });

  it("carries out what a client sent before it hung up", async () => {
    const left = new Promise((resolve) => answerWith(null, () => resolve(requests.length)));
    for (let index = 0; index < 100; index++) client.send("order");
    client.close();
    assert.equal(await left, 100);
  });
});
