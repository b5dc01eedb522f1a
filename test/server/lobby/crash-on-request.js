// Preloaded into a test server: a room's thread dies when a client sends it "crash".
import { parentPort } from "node:worker_threads";

const listen = parentPort?.on.bind(parentPort);
if (parentPort) {
  parentPort.on = (name, listener) =>
    listen(name, (message) => {
      if (message?.text === "crash") throw new Error("Crashed on request.");
      listener(message);
    });
}
