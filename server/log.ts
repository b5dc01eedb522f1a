import pino from "pino";

/** JSON lines on standard error, from any thread. Standard output is kept for what a command answers. */
export const log = pino({ base: null }, pino.destination({ fd: 2, sync: true }));
