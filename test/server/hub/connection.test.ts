import assert from "node:assert/strict";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket, { WebSocketServer } from "ws";
import { Connection } from "../../../server/hub/connection.ts";

const ANSWER = "x".repeat(1_000_000);
const METRICS = { sentBytes: { inc() {} }, replySeconds: { startTimer: () => () => {} } };

describe("a connection", () => {
  let server, client, serverSide, requests;
  beforeEach(async () => {
    requests = [];
    server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
    await once(server, "listening");
    client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
    [[serverSide]] = await Promise.all([once(server, "connection"), once(client, "open")]);
  });
  afterEach(() => {
    client.terminate();
    serverSide.terminate();
    server.close();
  });

  function answerWith(text, leave = () => {}) {
    const join = (guest) => ({
      request(request) {
        requests.push(request);
        setImmediate(() => guest.answer(text));
      },
      setBehind() {},
      leave,
    });
    new Connection(serverSide, join, METRICS);
  }

  it("holds back the requests of a client that does not read their answers", async () => {
    answerWith(ANSWER);
    client.pause();
    const sent = Array.from({ length: 100 }, (_, index) => String(index));
    for (const text of sent) client.send(text);
    await sleep(300);
    assert.ok(requests.length < 50, `${requests.length} were served`);
    assert.ok(serverSide.bufferedAmount < 10 * ANSWER.length);

    await new Promise((resolve) => {
      let answers = 0;
      client.on("message", () => ++answers === sent.length && resolve(null)).resume();
    });
    assert.deepEqual(requests, sent);
  });

  it("carries out what a client sent before it hung up", async () => {
    const left = new Promise((resolve) => answerWith(null, () => resolve(requests.length)));
    for (let index = 0; index < 100; index++) client.send("order");
    client.close();
    assert.equal(await left, 100);
  });
});
