import assert from "node:assert/strict";
import { once } from "node:events";
import fc from "fast-check";
import { JSONRPCClient } from "json-rpc-2.0";
import { createGame } from "../../../host/index.ts";
import { CALL_BURST, MAX_BATCH_ANSWER_CHARACTERS } from "../../../server/common/limits.ts";
import { connect } from "../../../server/protocol/index.ts";
import { MAX_MESSAGE_BYTES } from "../../../server/protocol/messages.ts";
import { LIMITS } from "../../../host/common/limits.ts";
import { answerRpcMessage, MAX_BATCH_REQUESTS } from "../../../server/room/json-rpc.ts";
import { eventually, must } from "../clients.ts";
import { serveBundled } from "../bundled.ts";
import { openSocket, request } from "../socket.ts";

const batchOf = (count) => `[${Array(count).fill(request("nothing"))}]`;
const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);

describe("the hub's JSON-RPC", () => {
  let server, client;
  before(async () => {
    server = await serveBundled("--seed", "7");
    client = await openSocket(server);
    await client.ask(request("run.set_speed", { speed: 0 }));
  });
  after(() => server.stop());

  const errors = [
    ["text that is not JSON", '{"jsonrpc": "2.0", "method', -32700, null],
    ["deep nesting", nested(LIMITS.jsonDepth + 1), -32700, null],
    ["params nested too deeply", `{"params": ${nested(9999)}, "id": "\\"a"}`, -32700, '"a'],
    ["null", "null", -32600, null],
    ["a method that is not text", '{"jsonrpc": "2.0", "method": 1, "params": "bar"}', -32600, null],
    ["another version", '{"jsonrpc": "1.0", "method": "state.live", "id": "a"}', -32600, "a"],
    ["an id that is an object", request("state.live", {}, {}), -32600, null],
    ["an empty batch", "[]", -32600, null],
    ["too long a batch", batchOf(MAX_BATCH_REQUESTS + 1), -32600, null],
    ["an unknown method", request("constructor"), -32601, 1],
    ["params out of range", request("run.set_speed", { speed: 3 }), -32602, 1],
    ["params by position", request("run.set_speed", [1]), -32602, 1],
    ["a view without a size", request("view.set", { x: 1, y: 1 }), -32602, 1],
    ["a refusal by the rules", request("wave.abandon_drill", {}, null), 1, null],
  ];
  for (const [name, text, code, id] of errors) {
    it(`answers ${name} with ${code}`, async () => {
      const answer = await client.ask(text);
      assert.deepEqual([answer.jsonrpc, answer.id, answer.error.code], ["2.0", id, code]);
      assert.match(answer.error.data.reason, /^[a-z_]+$/);
      assert.match(answer.error.message, /\w.*\.$/);
    });
  }

  it("answers a batch with a list, and notifications not at all", async () => {
    const notification = '{"jsonrpc": "2.0", "method": "nothing"}';
    client.socket.send(notification);
    client.socket.send(`[${notification}]`);
    const answers = await client.ask(`[1, ${notification}, ${request("run.set_speed", { speed: 0 }, 5)}]`);
    assert.deepEqual(
      answers.map(({ id, error }) => [id, error?.code]),
      [
        [null, -32600],
        [5, undefined],
      ],
    );
    assert.equal((await client.ask(batchOf(1))).length, 1);
    assert.equal((await client.ask(batchOf(MAX_BATCH_REQUESTS))).length, MAX_BATCH_REQUESTS);
  });

  it("gives back an id as it was written, however long the number", () => {
    const ids = [
      "9007199254740993",
      "-123456789012345678901234567890",
      "0.10000000000000000001",
      '"7"',
      "null",
    ];
    const ask = (id) =>
      `{"params": {"id": 1, "a": [2, "\\"id\\": 3"]}, "id" : ${id}, "jsonrpc": "2.0", "method": "id"}`;
    const answered = (id) => `{"jsonrpc":"2.0","id":${id},"result":0}`;
    const answer = (text) => answerRpcMessage(text, () => ({ ok: true, value: 0 }), Infinity);
    for (const id of ids) assert.equal(answer(ask(id)), answered(id));
    assert.equal(answer(` [${ids.map(ask)}]`), `[${ids.map(answered)}]`);
    assert.match(answer(`{"id": ${ids[0]}}`), /"id":9007199254740993,"error"/);
  });

  it("does not count brackets inside text as nesting", () => {
    const text = request("echo", { save: `\\"${"[".repeat(500)}` });
    const answer = answerRpcMessage(text, (_, params) => ({ ok: true, value: params }));
    assert.deepEqual(JSON.parse(answer).result, JSON.parse(text).params);
  });

  it("refuses the rest of a batch whose answer is full", () => {
    const value = "x".repeat(MAX_BATCH_ANSWER_CHARACTERS / 2);
    const answers = JSON.parse(
      answerRpcMessage(batchOf(3), () => ({ ok: true, value }), MAX_BATCH_ANSWER_CHARACTERS),
    );
    assert.deepEqual(
      answers.map(({ error }) => error?.data.reason),
      [undefined, undefined, "limit_exceeded"],
    );
  });

  const closes = [
    ["a binary message", Buffer.from([1, 2, 3]), true, 1003],
    ["text that is not UTF-8", Buffer.from([0xff, 0xfe]), false, 1007],
    ["too long a message", Buffer.alloc(MAX_MESSAGE_BYTES + 1, " "), false, 1009],
  ];
  for (const [name, bytes, binary, code] of closes) {
    it(`closes on ${name} with ${code}`, async () => {
      const { socket } = await openSocket(server);
      socket.send(bytes, { binary });
      assert.equal((await once(socket, "close"))[0], code);
    });
  }

  it("answers 10,000 seeded malformed messages with errors or a close, while another client plays", async () => {
    const methods = [
      "run.set_speed",
      "save.load",
      "building.wall_chain.place",
      "character.move_to",
      "view.set",
    ];
    const keys = ["__proto__", "constructor", "speed", "save", "points", "x", "y", "characterId"];
    const junk = fc.oneof(
      fc.json({ maxDepth: 2 }),
      fc.constantFrom("1e999", "-1e999", "9007199254740993", '"\\ud800"', nested(60), nested(5000)),
    );
    const call = fc
      .tuple(fc.constantFrom(...methods), fc.constantFrom(...keys), junk)
      .map(
        ([method, key, value]) =>
          `{"jsonrpc":"2.0","id":1,"method":"${method}","params":{"${key}":${value}}}`,
      )
      .filter((text) => !/"speed":\d\d?}}$/.test(text));
    const cut = fc.tuple(call, fc.nat(60)).map(([text, length]) => text.slice(0, length));
    const messages = fc.sample(fc.oneof(call, call, cut, junk, fc.string({ unit: "binary" })), {
      seed: 1,
      numRuns: 10_000,
    });

    const player = await connect(server.url);
    const statuses = [];
    player.on("status", (status) => statuses.push(status));
    await must(player, "wave.start_next");
    const startTick = player.snapshot.run.tick;
    await must(player, "run.set_speed", { speed: 1 });
    const hangUps = fc.sample(fc.uint8Array(), { seed: 1, numRuns: 50 }).map(async (bytes, index) => {
      const { socket } = await openSocket(server);
      const isOversized = index % 25 === 0;
      socket.send(isOversized ? Buffer.alloc(MAX_MESSAGE_BYTES + 1, "[") : bytes, { binary: !isOversized });
      assert.equal((await once(socket, "close"))[0], isOversized ? 1009 : 1003);
    });
    const answers = [];
    // Each sender stays within the rate limit, so that every message is really looked at.
    for (let from = 0; from < messages.length; from += CALL_BURST) {
      const { socket } = await openSocket(server);
      socket.on("answer", (answer) => answers.push(answer));
      for (const text of messages.slice(from, from + CALL_BURST)) socket.send(text);
    }
    await eventually(async () => {
      await must(player, "run.set_speed", { speed: 1 });
      return answers.length >= messages.length;
    });
    await Promise.all(hangUps);
    await must(player, "run.set_speed", { speed: 0 });
    const twin = await createGame({ seed: 7, maxLiveEnemies: 2 ** 20 });
    twin.tick(startTick);
    twin.call("wave.start_next");
    twin.tick(player.snapshot.run.tick - startTick);
    twin.call("run.set_speed", { speed: 0 });
    assert.ok(player.snapshot.run.tick > startTick);
    assert.deepEqual([player.snapshot, statuses], [JSON.parse(JSON.stringify(twin.snapshot())), []]);
    await must(player, "run.start");
    player.close();
    const codes = new Set(answers.flat().map((answer) => answer.error?.code));
    assert.deepEqual([...codes].sort(), [-32600, -32602, -32700, 1]);
  });

  it("lets a stock JSON-RPC client play a wave", async () => {
    const { result } = await client.ask(request("rooms.create"));
    const { socket } = await openSocket({ url: result.link });
    const rpc = new JSONRPCClient((payload) => socket.send(JSON.stringify(payload)));
    socket.on("answer", (answer) => rpc.receive(answer));
    await rpc.request("run.set_speed", { speed: 0 });
    await rpc.request("wave.start_next", { waveSize: 2000, spawnRate: 64 });
    await assert.rejects(rpc.request("wave.start_next", {}), { code: 1, data: { reason: "wrong_phase" } });
    await rpc.request("run.set_speed", { speed: 16 });
    let run;
    await eventually(async () => ({ run } = await rpc.request("state.live", [])).run.phase !== "combat");
    assert.equal(run.status, "wave_failed_retry_pending");
  });
});
