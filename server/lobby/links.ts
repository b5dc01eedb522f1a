/** A link is a room's id and a key. This is where one is honoured. */
import { timingSafeEqual } from "node:crypto";
import type { Role } from "../../host/index.ts";
import type { Pass } from "../room/mail.ts";
import { digestOf } from "../storage/keys.ts";
import type { Lobby } from "./lobby.ts";
import type { Room } from "./room.ts";

const isKey = (given: string, key: string): boolean =>
  timingSafeEqual(Buffer.from(digestOf(given)), Buffer.from(digestOf(key)));

export function ownsServer({ options: { ownerKey } }: Lobby, key: string | null): boolean {
  return key !== null && isKey(key, ownerKey);
}

/** Null for a wrong key and for an unknown room alike. */
export function honour(
  lobby: Lobby,
  roomId: string | null,
  key: string | null,
): { room: Room; pass: Pass } | null {
  const room = lobby.find(roomId);
  if (!room) return null;
  if (ownsServer(lobby, key)) return { room, pass: { role: "owner", ownsServer: true } };
  const [role] = Object.entries(room.record.keys).find(([, own]) => key !== null && isKey(key, own)) ?? [];
  return role ? { room, pass: { role: role as Role, ownsServer: false } } : null;
}
