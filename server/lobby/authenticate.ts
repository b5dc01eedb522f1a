/** A link is a room's id and a key. This is where one is checked. */
import { timingSafeEqual } from "node:crypto";
import type { Role } from "../../host/index.ts";
import type { Permissions } from "../room/worker-messages.ts";
import { hashKey } from "../storage/keys.ts";
import type { Lobby } from "./lobby.ts";
import type { RoomHandle } from "./room-handle.ts";

const isKey = (given: string, key: string): boolean =>
  timingSafeEqual(Buffer.from(hashKey(given)), Buffer.from(hashKey(key)));

export function isServerOwnerKey({ options: { ownerKey } }: Lobby, key: string | null): boolean {
  return key !== null && isKey(key, ownerKey);
}

/** Null for a wrong key and for an unknown room alike. */
export function authenticate(
  lobby: Lobby,
  roomId: string | null,
  key: string | null,
): { room: RoomHandle; permissions: Permissions } | null {
  const room = lobby.find(roomId);
  if (!room) return null;
  if (isServerOwnerKey(lobby, key)) return { room, permissions: { role: "owner", ownsServer: true } };
  const [role] = Object.entries(room.record.keys).find(([, own]) => key !== null && isKey(key, own)) ?? [];
  return role ? { room, permissions: { role: role as Role, ownsServer: false } } : null;
}
