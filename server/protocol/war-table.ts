/** The hub's own methods for rehearsals and replays. */

/** A room that has been made for the caller. */
export interface Doorway {
  roomId: string;
  /** Where the caller goes in, with the rights that it has here. */
  link: string;
}

type None = Record<string, never>;

export interface WarTableMethods {
  /** From 0 to 1; null unless the caller waits for a rehearsal. */
  "rehearsal.progress": { params: None; result: { share: number | null } };
  "rehearsal.cancel": { params: None; result: null };
  "replay.open": { params: { replay?: unknown }; result: Doorway };
  "replay.take_over": { params: None; result: Doorway };
}
