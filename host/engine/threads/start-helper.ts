// Starts a helper thread: with node:worker_threads in Node, Deno and Bun, and as a Web Worker in a browser.
import { HELPER_SCRIPT } from "../built/threads.ts";
import type { HelperData } from "./helper.ts";

export interface HelperThread {
  terminate(): void;
}

/** `onEnd` is called if the thread fails, and perhaps when it ends for any other reason. */
export function startHelper(data: HelperData, onEnd: () => void): HelperThread {
  const threads = globalThis.process?.getBuiltinModule?.("node:worker_threads");
  if (threads) {
    const script = `${HELPER_SCRIPT};helper.help(require("node:worker_threads").workerData)`;
    const worker = new threads.Worker(script, { eval: true, workerData: data, execArgv: [] });
    worker.on("error", onEnd).on("exit", onEnd).unref();
    return worker;
  }
  const script = `${HELPER_SCRIPT};onmessage=({data})=>{helper.help(data);close()}`;
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(url);
  URL.revokeObjectURL(url);
  worker.onerror = (event) => {
    event.preventDefault();
    onEnd();
  };
  worker.postMessage(data);
  return worker;
}
