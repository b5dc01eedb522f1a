// Lets a test see and upset the core's helper threads, which are started through node:worker_threads.
import assert from "node:assert/strict";
import threads from "node:worker_threads";
import { THREADED_BODIES } from "../../../host/engine/index.ts";

/** Enough for threads, and no multiple of a chunk or of four. */
export const BODIES = THREADED_BODIES + 4001;

export function tickUntil(world, done) {
  for (let tick = 0; !done(tick); tick++) {
    assert.ok(tick < 20_000, "it never came to that");
    world.tick();
  }
}

/**
 * Until `restore` is called, each new helper runs `afterTask` (source text) after every task. There, `again()`
 * runs the task once more, and `done` is the count of tasks that helpers have run.
 */
export function watchHelpers(afterTask = "") {
  const { Worker } = threads;
  const counter = new Int32Array(new SharedArrayBuffer(4));
  const workers = [];
  const hook = `{
    const { counter } = require("node:worker_threads").workerData;
    const { Instance } = WebAssembly;
    WebAssembly.Instance = function (module, imports) {
      const { exports } = new Instance(module, imports);
      const runTask = (task, index) => {
        const again = () => exports.runTask(task, index);
        again();
        const done = Atomics.add(counter, 0, 1) + 1;
        ${afterTask};
      };
      return { exports: { ...exports, runTask } };
    };
  }`;
  threads.Worker = class extends Worker {
    constructor(script, options) {
      super(hook + script, { ...options, workerData: { ...options.workerData, counter } });
      workers.push(this);
    }
  };
  return {
    workers,
    tasksDone: () => Atomics.load(counter, 0),
    async restore() {
      threads.Worker = Worker;
      await Promise.all(workers.map((worker) => worker.terminate()));
    },
  };
}
