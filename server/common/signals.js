// The setup script loads this before anything is installed, so it is plain JavaScript.
import { closeSync } from "node:fs";
import { basename } from "node:path";
import { isatty } from "node:tty";

/**
 * Ctrl+C, `kill`, a closed terminal, Ctrl+\ and, on Windows, Ctrl+Break.
 * @type {NodeJS.Signals[]}
 */
export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"];

const PARENT_CHECK_MS = 100;

/**
 * Whether the shell that runs an npm script calls this program itself, and waits for it.
 * @param {string} script
 * @param {string} program
 * @returns {boolean}
 */
export function runsInForeground(script, program) {
  const commands = script.replace(/[<>]&/g, "").split(/&&|;/);
  if (commands.some((command) => command.includes("&"))) return false;
  return commands.some((command) => {
    const words = command.replace(/["']/g, "").trim().split(/\s+/);
    const called = words.find((word) => !/^(node$|-|\w+=)/.test(word));
    return called !== undefined && basename(called) === basename(program);
  });
}

/**
 * npm and npx pass SIGTERM only to the shell that they started, which dies without passing it on. So a program that
 * loses that shell sends the signal to itself. `exec` in the script would not work on Windows, nor help npx.
 */
export function stopWithNpm() {
  if (!runsInForeground(process.env.npm_lifecycle_script || "", process.argv[1] || "")) return;
  const shell = process.ppid;
  const check = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(check);
    process.kill(process.pid, "SIGTERM");
  }, PARENT_CHECK_MS).unref();
}

/** Lets a command clean up and exit as usual after its terminal has closed. */
export function surviveClosedTerminal() {
  // Nor is a log that is full, or that nobody reads any more, a reason to stop.
  process.stderr.on("error", () => {});
  // On exit Node restores each terminal's settings, and aborts if the terminal is gone but its descriptor is open.
  const terminals = [0, 1, 2].filter(isatty);
  process.on("exit", () => terminals.filter((fd) => !isatty(fd)).forEach((fd) => closeSync(fd)));
}
