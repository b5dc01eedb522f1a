/** A link is a room's id and a key. This is where one is made, and where one is honoured. */
import { createHash, timingSafeEqual } from "node:crypto";
import type { Role } from "../../host/index.ts";
import { SHELL_PATH } from "../protocol/messages.ts";
import type { Pass } from "../room/mail.ts";
import type { Lobby } from "./lobby.ts";
import type { Room } from "./room.ts";

export function linkTo(origin: string, roomId: string | null, key: string | null): string {
  const link = new URL(SHELL_PATH, origin);
  if (roomId !== null) link.searchParams.set("room", roomId);
  if (key !== null) link.searchParams.set("key", key);
  return link.href;
}

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
const isKey = (given: string, key: string): boolean => timingSafeEqual(digest(given), digest(key));

/** Where there is no login, whoever shows no key owns the server. */
export function ownsServer({ options: { ownerKey } }: Lobby, key: string | null): boolean {
  return ownerKey === null ? key === null : key !== null && isKey(key, ownerKey);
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
