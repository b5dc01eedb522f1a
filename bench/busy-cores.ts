import { spawn } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";

/** It ends when its input closes, which also happens if the suite is killed. */
const SPINNER = `
  process.stdin.on("end", () => process.exit()).resume();
  console.log("spinning");
  (function spin() {
    for (const until = Date.now() + 100; Date.now() < until; );
    setImmediate(spin);
  })();
`;

/** Does the work while another process spins on every core. */
export async function withBusyCores<Value>(work: () => Value): Promise<Value> {
  const spinners = Array.from({ length: availableParallelism() }, () =>
    spawn(process.execPath, ["--eval", SPINNER], { stdio: ["pipe", "pipe", "inherit"] }),
  );
  try {
    await Promise.all(spinners.map(({ stdout }) => once(stdout, "data")));
    return work();
  } finally {
    await Promise.all(spinners.map((spinner) => once(spinner.stdin.end() && spinner, "close")));
  }
}
