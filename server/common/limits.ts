/** What a server lets its clients take. Each limit is well above real use. */

/** Bodies alive at once in a room, unless `--max-live-enemies` says otherwise. It holds the largest wave whole. */
export const DEFAULT_POOL = 2 ** 20;
/** Rooms besides the default one, unless `--max-rooms` says otherwise. */
export const MAX_ROOMS = 64;
/** On the whole server, unless `--max-connections` says otherwise. */
export const MAX_CONNECTIONS = 1024;
/** One link's share of the connections, so that a crowd of spectators cannot shut the players out. */
export const MAX_CONNECTION_SHARE_PER_LINK = 1 / 4;

/** A batch's answer is full at this many characters. It waits in memory until the client reads it. */
export const MAX_BATCH_ANSWER_CHARACTERS = 8_000_000;
export const MAX_GUEST_BATCH_ANSWER_CHARACTERS = 256_000;
/** Dragging a wall asks for at most one preview a frame. */
export const CALLS_PER_SECOND = 500;
/** A bot plans a whole village at once. */
export const CALL_BURST = 2000;
/** Of a room's time, what the calls of all its spectators together may take. */
export const SPECTATORS_MS_PER_SECOND = 250;
/** Of a room's time, and in one burst, for supposed plans' routes. Dragging a wall asks for a third at most. */
export const PLAN_ROUTES_MS_PER_SECOND = 500;

/** A client that has been silent for this long is away: it leaves the list of people, and a wave waits for it. */
export const SILENT_SECONDS_UNTIL_AWAY = 12;
/** After this long, it is cut off. */
export const SILENT_SECONDS_UNTIL_CUT_OFF = 300;

export const MAX_BACKUPS = 100;
/** A room with nobody in it leaves memory after this, unless `--idle-seconds` says otherwise. */
export const EMPTY_ROOM_UNLOAD_SECONDS = 60;

export const tooLittleMemory = (what: string): string =>
  `The server has too little memory for ${what} now. Try again when a room has closed.`;
