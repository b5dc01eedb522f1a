import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { Queue, QueueEvents } from "bullmq";
import { Redis } from "ioredis";
import which from "which";
import { queueName, wrap } from "../../../server/queue/parcel.ts";
import { endgate } from "../cli/endgate.ts";
import { ENDGATE } from "../serve.ts";

const SWEEP = ["sweep", "--bot", "guided", "--seeds", "1-4", "--waves", "2", "--json"];

async function listening() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return server;
}

async function freePort() {
  const server = await listening();
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

describe("runs queued on Redis", () => {
  const children = [];
  let url;

  function start(command, ...args) {
    const child = spawn(command, args, { env: { ...process.env, ENDGATE_LOG_LEVEL: "info" } });
    children.push(child);
    const lines = [child.stdout, child.stderr].map((input) => createInterface({ input }));
    const says = (pattern) =>
      new Promise((resolve) =>
        lines.forEach((from) => from.on("line", (line) => pattern.test(line) && resolve(line))),
      );
    return Object.assign(child, { says, exited: once(child, "exit") });
  }

  async function startRedis() {
    const port = await freePort();
    const redis = start("redis-server", "--bind", "127.0.0.1", "--port", String(port), "--save", "");
    await redis.says(/Ready to accept connections/);
    return Object.assign(redis, { url: `redis://127.0.0.1:${port}` });
  }

  const startEndgate = (...args) => start(process.execPath, ENDGATE, ...args);
  const startWorker = () => startEndgate("worker", "--redis", url, "--threads", "1");

  beforeEach(async function () {
    if (!which.sync("redis-server", { nothrow: true }) && !process.env.CI) {
      console.log("      Skipped: redis-server is not on PATH.");
      this.skip();
    }
    ({ url } = await startRedis());
  });

  afterEach(() => children.splice(0).forEach((child) => child.kill("SIGKILL")));

  it("give the JSON of a local sweep over two workers, though one is killed with a job in hand", async () => {
    const [doomed, survivor] = [startWorker(), startWorker()];
    await Promise.all([doomed.says(/Taking/), survivor.says(/Taking/)]);
    const killed = doomed.says(/job taken/).then(() => doomed.kill("SIGKILL"));
    const [remote, local] = await Promise.all([endgate(...SWEEP, "--redis", url), endgate(...SWEEP)]);
    assert.ok(await killed);
    assert.deepEqual([remote.code, JSON.parse(remote.stdout).runs.length], [0, 4]);
    assert.equal(remote.stdout, local.stdout);
  });

  it("give every combination of a drill's lists, in order, and the worker stops cleanly", async () => {
    const worker = startWorker();
    const drill = ["drill", "--bodies", "300,100", "--engine", "wasm-simd,js", "--ticks", "20", "--json"];
    const outcomes = await Promise.all([endgate(...drill, "--redis", url), endgate(...drill)]);
    const [remote, local] = outcomes.map(({ stdout }) =>
      JSON.parse(stdout).runs.map(({ bodies, engine, hash }) => [bodies, engine, hash]),
    );
    assert.equal(remote.length, 4);
    assert.deepEqual(remote, local);
    worker.kill("SIGTERM");
    assert.deepEqual(await worker.exited, [0, null]);
  });

  it("carry their content, and are refused by a worker with other rules", async () => {
    const parcel = wrap({ bot: "idle", seed: 1, waves: 1, engine: "wasm-simd" });
    assert.ok(parcel.job.content["goblins.json"]);
    const connection = new Redis(url, { maxRetriesPerRequest: null });
    const [queue, events] = [Queue, QueueEvents].map((Kind) => new Kind(queueName("sweep"), { connection }));
    try {
      startWorker();
      const job = await queue.add("sweep", { ...parcel, build: "release 9 with rules beef" });
      await assert.rejects(job.waitUntilFinished(events), /refuses the job.*rules beef/);
    } finally {
      await Promise.all([queue.close(), events.close()]);
      connection.disconnect();
    }
  });

  it("are taken off the queue when their sender is stopped", async () => {
    const sender = startEndgate(...SWEEP, "--redis", url);
    await sender.says(/Waiting for a worker/);
    sender.kill("SIGINT");
    assert.deepEqual(await sender.exited, [1, null]);
    const redis = new Redis(url);
    assert.equal(await redis.llen(`bull:${queueName("sweep")}:wait`).finally(() => redis.disconnect()), 0);
  });

  it("end with a sentence, and no password, when Redis is absent, silent or lost", async () => {
    const silent = await listening();
    const doomed = await startRedis();
    const sender = startEndgate(...SWEEP, "--redis", doomed.url);
    const lost = sender.says(/^Lost Redis at 127.0.0.1/);
    void sender.says(/Waiting for a worker/).then(() => doomed.kill("SIGKILL"));
    const answers = await Promise.all([
      endgate(...SWEEP, "--redis", `redis://:hunter2@127.0.0.1:${await freePort()}`),
      endgate("worker", "--redis", `redis://:hunter2@127.0.0.1:${silent.address().port}`),
      endgate("worker", "--redis", "http://:hunter2@127.0.0.1"),
    ]).finally(() => silent.close());
    [/nothing is listening there\.$/, /it does not answer\.$/, /must start with redis:/].forEach(
      (cause, index) => {
        assert.equal(answers[index].code, 1);
        assert.match(answers[index].stderr.trim(), cause);
        assert.doesNotMatch(answers[index].stderr, /hunter2|\n./);
      },
    );
    await lost;
    assert.deepEqual(await sender.exited, [1, null]);
  });
});
