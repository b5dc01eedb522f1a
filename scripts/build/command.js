// Commands are started without a shell or npx between, since neither passes a signal on.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { STOP_SIGNALS } from "../../server/common/signals.js";

/** The command has printed its own reason. */
export class CommandFailure extends Error {}

/**
 * Runs a command with its output on standard error. A signal to stop ends the command first, and then this process.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export async function run(command, args, options) {
  let isStopped = false;
  function stop() {
    isStopped = true;
    child.kill();
  }
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  const child = spawn(command, args, { stdio: ["ignore", 2, 2], ...options });
  const [code] = await once(child, "exit").catch((error) => [error.code]);
  for (const signal of STOP_SIGNALS) process.off(signal, stop);

  if (isStopped) process.exit(1);
  if (code !== 0)
    throw new CommandFailure(`Setup stopped, because this failed: ${[command, ...args].join(" ")}`);
}

/** @param {string[]} args */
export const node = (...args) => run(process.execPath, args);

/**
 * On Windows npm is a batch file, which only a shell can start.
 * @param {string[]} args Plain words, which need no quotes.
 */
export const npm = (...args) =>
  process.platform === "win32" ? run(`npm ${args.join(" ")}`, [], { shell: true }) : run("npm", args);
