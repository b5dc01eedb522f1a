/** The hub's own methods: those about rooms, rehearsals and replays, beside the game's. */
import type { Methods, Receipt, Role } from "../../host/index.ts";
import type { ViewRequest } from "./view-rectangle.ts";

/** Of a room or a person. */
export const MAX_NAME_CHARACTERS = 40;

export interface Person {
  /** It lasts as long as the connection. */
  id: number;
  name: string;
  role: Role;
}

/** A command that the game accepted, and who gave it. */
export interface GivenOrder {
  /** Rises with each. */
  id: number;
  by: Person;
  method: string;
  characterId?: string;
  /** Where on the map, if anywhere. */
  at?: { x: number; y: number };
}

/** The params of `RoomChanged`. */
export interface RoomView {
  roomId: string;
  name: string;
  /** Owners and players, as they came. */
  people: Person[];
  spectators: number;
  /** The latest few, and before them each hero's last. Oldest first. */
  orders: GivenOrder[];
  /** A sentence, if the room could not come back as it was left. */
  notice: string | null;
  /** Tells this notice from a later one in the same words. */
  noticeId: string | null;
  /** Rises when the room's links are renewed, while the room is open. */
  renewals: number;
}

export interface You extends Person {
  ownsServer: boolean;
}

export type RoomLinks = Record<Role, string>;

export interface RoomEntry {
  roomId: string;
  name: string;
  isDefault: boolean;
  temporary: boolean;
  /** As last seen; null before the room is first entered. */
  wave: number | null;
  /** Those who are away do not count. */
  clients: number;
  /** Whether it is in memory. */
  isOpen: boolean;
  /** Where the server's owner goes in, and remains the server's owner. */
  link: string;
  links: RoomLinks;
}

export interface Backup {
  backupId: string;
  /** When the run was replaced, in milliseconds since 1970. */
  atMs: number;
  wave: number;
  seed: number;
}

/** What replacing the run would do to the backups. */
export interface BackupPreview {
  /** False for a run that nobody has touched. */
  isKept: boolean;
  /** Those that would go to make room. */
  deletes: Backup[];
}

/** A room that has been made for the caller. */
export interface CreatedRoom {
  roomId: string;
  /** Where the caller goes in, with the rights that it has here. */
  link: string;
}

type None = Record<string, never>;

export interface RoomMethods {
  "view.set": { params: ViewRequest; result: null };
  "room.join": { params: { name?: string }; result: { you: You; room: RoomView } };
  "room.rename": { params: { name: string }; result: null };
  "room.links": { params: None; result: RoomLinks };
  "room.renew_links": { params: None; result: RoomLinks };
  "backup.list": { params: None; result: Backup[] };
  "backup.preview": { params: None; result: BackupPreview };
  "backup.restore": { params: { backupId: string }; result: Receipt };
  "rooms.list": { params: None; result: RoomEntry[] };
  "rooms.create": { params: { name?: string; seed?: number; temporary?: boolean }; result: RoomEntry };
  "rooms.delete": { params: { roomId: string }; result: null };
  /** From 0 to 1; null unless the caller waits for a rehearsal. */
  "rehearsal.progress": { params: None; result: { share: number | null } };
  "rehearsal.cancel": { params: None; result: null };
  "replay.open": { params: { replay?: unknown }; result: CreatedRoom };
  "replay.take_over": { params: None; result: CreatedRoom };
}

export type HubMethods = Methods & RoomMethods;
