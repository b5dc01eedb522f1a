import pino from "pino";
import { escapeForTerminal } from "./terminal-escaping.ts";

const destination = pino.destination({ fd: 2, sync: true });
// A log on a full disk or a closed terminal must not end the game that it tells of. Its lines wait.
destination.on("error", () => {});

/** JSON lines on standard error, from any thread. Standard output is kept for what a command answers. */
export const log = pino(
  { base: null, level: process.env.ENDGATE_LOG_LEVEL ?? "info", hooks: { streamWrite: escapeForTerminal } },
  destination,
);
