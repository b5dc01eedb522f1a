import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue, QueueEvents } from "bullmq";
import { Redis } from "ioredis";
import which from "which";
import { createGame, stockContentFiles } from "../../host/index.ts";
import { runWave } from "../../server/tools/drill/time-wave.ts";
import { queueName, sharedFilesOf, toPayload } from "../../server/tools/queue/job-payload.ts";
import { connectRedis } from "../../server/tools/queue/redis-connection.ts";
import { UserError } from "../../server/common/user-error.ts";
import { endgate } from "../server/cli/endgate.ts";
import { ENDGATE } from "../server/serve.ts";

const SWEEP = ["sweep", "--bot", "guided", "--seeds", "1-4", "--waves", "2", "--json"];

/** With more, a process on a small machine may starve for as long as it waits for Redis, or holds a job's lock. */
const TESTS_AT_ONCE = 5;

const FILES = "bull:endgate-*:files:*";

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

/** A signal merges with one like it that is still pending. Only Linux tells; elsewhere they may arrive as one. */
const hasPendingSignal = (pid) =>
  process.platform === "linux" && /^ShdPnd:\s+0*[1-9a-f]/m.test(readFileSync(`/proc/${pid}/status`, "utf8"));

/** Node's option that makes each process which a worker forks say that it has started. */
const ANNOUNCE_FORKS = '--import=data:text/javascript,if (process.send) console.error("forked")';

describe("runs queued on Redis", () => {
  const children = [];
  const tests = [];

  /** Each child leads a process group, as a command in a terminal does. */
  function start(command, ...args) {
    const child = spawn(command, args, {
      detached: true,
      env: { ...process.env, ENDGATE_LOG_LEVEL: "info" },
    });
    children.push(child);
    const lines = [child.stdout, child.stderr].map((input) => createInterface({ input }));
    const says = (pattern) =>
      new Promise((resolve) =>
        lines.forEach((from) => from.on("line", (line) => pattern.test(line) && resolve(line))),
      );
    /**
     * As under npx, which passes on what the terminal has sent to the whole group. Redis is held meanwhile, so that
     * the child is still at work when the echo comes, and the wait blocks, so that no other test can delay it.
     */
    function pressCtrlC(redis) {
      redis.kill("SIGSTOP");
      process.kill(-child.pid, "SIGINT");
      while (hasPendingSignal(child.pid));
      child.kill("SIGINT");
      redis.kill("SIGCONT");
    }
    return Object.assign(child, { says, pressCtrlC, exited: once(child, "exit") });
  }

  async function startRedis() {
    const port = await freePort();
    const redis = start("redis-server", "--bind", "127.0.0.1", "--port", String(port), "--save", "");
    await redis.says(/Ready to accept connections/);
    return Object.assign(redis, { url: `redis://127.0.0.1:${port}` });
  }

  async function ask(url, ...command) {
    const redis = new Redis(url);
    return redis.call(...command).finally(() => redis.disconnect());
  }

  const startEndgate = (...args) => start(process.execPath, ENDGATE, ...args);
  const startWorker = (url) => startEndgate("worker", "--redis", url, "--threads", "1");

  /** A test with a Redis of its own. They mostly wait for timeouts, so several run side by side. */
  function concurrentTest(title, play) {
    const entry = { play, redis: null, outcome: null };
    tests.push(entry);
    it(title, () => entry.outcome);
  }

  before(async function () {
    if (!which.sync("redis-server", { nothrow: true }) && !process.env.CI) {
      console.log("      Skipped: redis-server is not on PATH.");
      this.skip();
    }
    // No test may take a port that was found free for another's Redis.
    for (const entry of tests) entry.redis = await startRedis();
    for (const [index, entry] of tests.entries()) {
      const turn = Promise.allSettled([tests[index - TESTS_AT_ONCE]?.outcome]);
      (entry.outcome = turn.then(() => entry.play(entry.redis))).catch(() => {});
    }
  });

  after(() => children.forEach((child) => child.kill("SIGKILL")));

  concurrentTest(
    "give the JSON of a local sweep over two workers, though one is killed with a job in hand",
    async ({ url }) => {
      const workers = [startWorker(url), startWorker(url)];
      const killed = Promise.race(workers.map((worker) => worker.says(/job taken/).then(() => worker))).then(
        (worker) => worker.kill("SIGKILL"),
      );
      const [remote, local] = await Promise.all([endgate(...SWEEP, "--redis", url), endgate(...SWEEP)]);
      assert.ok(await killed);
      assert.deepEqual([remote.code, JSON.parse(remote.stdout).runs.length], [0, 4]);
      assert.equal(remote.stdout, local.stdout);
      assert.deepEqual(await ask(url, "keys", FILES), []);
    },
  );

  concurrentTest(
    "give every combination of a drill's lists, in order, though Ctrl+C stops the worker in the last",
    async (redis) => {
      const { url } = redis;
      const worker = start(process.execPath, ANNOUNCE_FORKS, ENDGATE, "worker", "--redis", url);
      let forks = 0;
      void worker
        .says({ test: (line) => line === "forked" && ++forks === 4 })
        .then(() => worker.pressCtrlC(redis));
      const drill = ["drill", "--bodies", "300,100", "--engine", "wasm-simd,js", "--ticks", "20", "--json"];
      const outcomes = await Promise.all([endgate(...drill, "--redis", url), endgate(...drill)]);
      assert.equal(outcomes[0].code, 0, outcomes[0].stderr);
      const [remote, local] = outcomes.map(({ stdout }) =>
        JSON.parse(stdout).runs.map(({ bodies, engine, hash }) => [bodies, engine, hash]),
      );
      assert.equal(remote.length, 4);
      assert.deepEqual(remote, local);
      assert.deepEqual(await worker.exited, [0, null]);
    },
  );

  concurrentTest(
    "are refused by a worker with other rules, or without their content, and it stops cleanly",
    async ({ url }) => {
      const payload = toPayload({ bot: "idle", seed: 1, waves: 1, engine: "wasm-simd" }, "gone");
      const connection = new Redis(url, { maxRetriesPerRequest: null });
      const [queue, events] = [Queue, QueueEvents].map(
        (Kind) => new Kind(queueName("sweep"), { connection }),
      );
      const worker = startWorker(url);
      try {
        await worker.says(/Taking/);
        const job = await queue.add("sweep", { ...payload, build: "release 9 with rules beef" });
        await assert.rejects(job.waitUntilFinished(events), /refuses the job.*rules beef/);
        await assert.rejects(
          (await queue.add("sweep", payload)).waitUntilFinished(events),
          /lost the content/,
        );
      } finally {
        await Promise.all([queue.close(), events.close()]);
        connection.disconnect();
      }
      worker.kill("SIGTERM");
      assert.deepEqual(await worker.exited, [0, null]);
    },
  );

  concurrentTest(
    "share one copy of the content, and go with it when their sender is stopped",
    async (redis) => {
      const { url } = redis;
      const waiting = () => ask(url, "llen", `bull:${queueName("sweep")}:wait`);
      const sender = startEndgate("sweep", "--bot", "idle", "--seeds", "1-120", "--redis", url);
      await sender.says(/Waiting for a worker/);
      assert.equal(await waiting(), 120);
      const [files, ...others] = await ask(url, "keys", FILES);
      assert.deepEqual(
        [JSON.parse(await ask(url, "get", files)), others],
        [{ content: stockContentFiles() }, []],
      );
      assert.ok((await ask(url, "ttl", files)) > 0);
      const id = await ask(url, "lindex", `bull:${queueName("sweep")}:wait`, 0);
      assert.ok((await ask(url, "hstrlen", `bull:${queueName("sweep")}:${id}`, "data")) < 500);
      sender.pressCtrlC(redis);
      assert.deepEqual(await sender.exited, [1, null]);
      assert.deepEqual([await waiting(), await ask(url, "keys", FILES)], [0, []]);
    },
  );

  concurrentTest(
    "are taken off the queue when their sender's terminal closes, or it is told to quit",
    async ({ url }) => {
      for (const signal of ["SIGHUP", "SIGQUIT"] as const) {
        const sender = startEndgate(...SWEEP, "--redis", url);
        await sender.says(/Waiting for a worker/);
        sender.stderr.destroy();
        sender.kill(signal);
        assert.deepEqual(await sender.exited, [1, null]);
        assert.equal(await ask(url, "llen", `bull:${queueName("sweep")}:wait`), 0);
      }
    },
  );

  concurrentTest("let their sender stop while its second connection is still unanswered", async ({ url }) => {
    const proxy = await listening();
    proxy.once("connection", (socket) =>
      socket.pipe(connect(Number(new URL(url).port), "127.0.0.1").on("error", () => {})).pipe(socket),
    );
    proxy.on("connection", (socket) => socket.unref().on("error", () => {})).unref();
    const sender = startEndgate(...SWEEP, "--redis", `redis://127.0.0.1:${proxy.address().port}`);
    await sender.says(/Waiting for a worker/);
    sender.kill("SIGTERM");
    assert.deepEqual(await sender.exited, [1, null]);
  });

  /** The address of a user with these ACL rules. */
  async function asUser(url, name, rules) {
    await ask(url, "acl", "setuser", name, "on", ">hunter2", ...rules.split(" "));
    return url.replace("//", `//${name}:hunter2@`);
  }
  const DRILL = ["drill", "--bodies", "10", "--ticks", "2", "--json"];

  concurrentTest(
    "are done for a Redis user without CLIENT, INFO or PING, by a worker that SIGHUP stops cleanly",
    async ({ url }) => {
      const user = await asUser(url, "modest", "~bull:endgate-* +@all -@dangerous -client -ping");
      const worker = startWorker(user);
      const { code, stdout, stderr } = await endgate(...DRILL, "--redis", user);
      assert.equal(code, 0, stderr);
      assert.equal(JSON.parse(stdout).bodies, 10);
      assert.doesNotMatch(stderr, /NOPERM/);
      worker.kill("SIGHUP");
      assert.deepEqual(await worker.exited, [0, null]);
    },
  );

  concurrentTest("end with a sentence when Redis denies what they need", async ({ url }) => {
    const calls = [
      ["keyless", "+@all", DRILL],
      ["deaf", "~* +@all -xread", DRILL],
      ["scriptless", "~* +@all -@scripting", ["worker"]],
    ] as const;
    const answers = calls.map(async ([name, rules, command]) =>
      endgate(...command, "--redis", await asUser(url, name, rules)),
    );
    for (const { code, stderr } of await Promise.all(answers)) {
      assert.equal(code, 1);
      assert.match(
        stderr,
        /^Redis at \S+ refuses a command: NOPERM .* needs these ACL rules: ~bull\S+ \+@all -@dangerous$/m,
      );
      assert.doesNotMatch(stderr, /hunter2|\n +at /);
    }
  });

  for (const [failure, cause, sentence] of [
    ["dies", (redis) => redis.kill("SIGKILL"), /^Lost Redis at 127.0.0.1/],
    // BullMQ then gives up on its read of the events before the sender gives up on Redis.
    [
      "dies in a long wait",
      (redis) => sleep(5000).then(() => redis.kill("SIGKILL")),
      /^Lost Redis at 127.0.0.1/,
    ],
    ["falls silent", (redis) => redis.kill("SIGSTOP"), /^Lost Redis at 127.0.0.1/],
    ["forgets them", (redis) => ask(redis.url, "flushall"), /^Redis at 127.0.0.1:\d+ has lost the runs/],
  ]) {
    concurrentTest(`end with a sentence when Redis ${failure}`, async (redis) => {
      const sender = startEndgate(...SWEEP, "--redis", redis.url);
      await sender.says(/Waiting for a worker/);
      await Promise.all([sender.says(sentence), cause(redis)]);
      assert.deepEqual(await sender.exited, [1, null]);
    });
  }

  concurrentTest("let a worker stop after Redis has long been gone", async (redis) => {
    const worker = startWorker(redis.url);
    await worker.says(/Taking/);
    redis.kill("SIGKILL");
    // Long enough for BullMQ to give up on its blocking read.
    await sleep(13_000);
    worker.kill("SIGTERM");
    assert.deepEqual(await worker.exited, [0, null]);
  });

  concurrentTest(
    "end with a sentence, and no password, when Redis is absent, silent or mistyped",
    async ({ url }) => {
      const silent = await listening();
      const worker = (address) => endgate("worker", "--redis", address);
      const answers = await Promise.all([
        endgate(...SWEEP, "--redis", `redis://:hunter2@127.0.0.1:${await freePort()}`),
        worker(`redis://:hunter2@127.0.0.1:${silent.address().port}`),
      ]).finally(() => silent.close());
      [/nothing is listening there\.$/, /it does not answer\.$/].forEach((cause, index) => {
        assert.equal(answers[index].code, 1);
        assert.match(answers[index].stderr.trim(), cause);
        assert.doesNotMatch(answers[index].stderr, /hunter2|\n./);
      });

      const withPassword = (password) => url.replace("//", `//:${password}@`);
      for (const [address, cause] of [
        ["http://:hunter2@127.0.0.1", /must start with redis:/],
        [withPassword("hunter2%"), /percent-encoded/],
        [withPassword("hunter2/"), /percent-encoded/],
        [`${withPassword("hunter2")}/endgate`, /PORT\/NUMBER/],
      ]) {
        await assert.rejects(
          connectRedis(address),
          (error) =>
            error instanceof UserError && cause.test(error.message) && !/hunter2|\n/.test(error.message),
        );
      }
    },
  );

  // It plays a wave in this process, which would hold up the others' proxies, so it comes after them.
  it("are played on the sender's save and content", async () => {
    const { url } = await startRedis();
    const [game, content] = [await createGame({ seed: 9 }), stockContentFiles()];
    content["economy.json"].endgateHp += 1;
    const save = { path: "village.json", text: JSON.stringify(game.call("save.export").value) };
    const job = {
      engine: "wasm",
      tickThreads: 1,
      seed: 1,
      warmUpTicks: 0,
      waveSize: 3,
      maxLiveEnemies: 9,
      content,
      save,
    };
    const connection = new Redis(url, { maxRetriesPerRequest: null });
    const [queue, events] = [Queue, QueueEvents].map((Kind) => new Kind(queueName("drill"), { connection }));
    try {
      await connection.set("files", JSON.stringify(sharedFilesOf(job)));
      await startWorker(url).says(/Taking/);
      const { hash } = await (await queue.add("drill", toPayload(job, "files"))).waitUntilFinished(events);
      assert.equal(hash, (await runWave(job, () => {})).hash);
    } finally {
      await Promise.all([queue.close(), events.close()]);
      connection.disconnect();
    }
  });
});
