import pino from "pino";

/** JSON lines on standard error, from any thread. Standard output is kept for what a command answers. */
export const log = pino(
  { base: null, level: process.env.ENDGATE_LOG_LEVEL ?? "info" },
  pino.destination({ fd: 2, sync: true }),
);
