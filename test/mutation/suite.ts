import { fork } from "node:child_process";
import { scratchFolder } from "../server/cli/endgate.ts";

/** Parsing 15 MB of `{}` alone takes more. */
const HEAP_MEGABYTES = 256;
/** It tells work without end from work on a busy machine; no case needs more than a second or two. */
const CASE_MS = 60_000;

/** Gives damaged input to a process with a small heap, from seeds 1 up to the count given for each target. */
export function describeMutations(counts) {
  describe("damaged input, under a cap on heap and time", () => {
    const path = scratchFolder();
    let child;
    after(() => child?.kill("SIGKILL"));

    for (const [target, count] of Object.entries(counts)) {
      it(`${target}: ${count} cases are each refused in a sentence, or play`, function () {
        this.timeout(0);
        if (!child?.connected) {
          child = fork(new URL("./child.ts", import.meta.url), {
            execArgv: ["--import=tsx/esm", `--max-old-space-size=${HEAP_MEGABYTES}`],
            stdio: ["ignore", "ignore", "pipe", "ipc"],
          });
        }
        let [current, errors] = [`${target}, before its first case`, ""];
        const watchdog = setTimeout(() => {
          errors += "\nIt ran out of time.";
          child.kill("SIGKILL");
        }, CASE_MS);
        child.stderr.removeAllListeners("data").on("data", (text) => (errors = (errors + text).slice(-4000)));
        child.send({ target, seeds: Array.from({ length: count }, (_, index) => index + 1), folder: path() });
        return new Promise((resolve, reject) => {
          child.on("close", () => reject(new Error(`${current}\n${errors}`)));
          child.removeAllListeners("message").on("message", ({ starting, done }) => {
            current = starting;
            watchdog.refresh();
            if (done) resolve();
          });
        }).finally(() => clearTimeout(watchdog));
      });
    }
  });
}
