// The keys that have let this browser in. Each role has a place of its own, so a lesser key replaces no greater one.
import { linkTo } from "../../server/protocol/links.ts";
import { DEFAULT_SERVER_NAME } from "../../server/protocol/messages.ts";
import type { You } from "../../server/protocol/rooms.ts";
import { browserStore } from "./stored.ts";

const ROLES = ["owner", "player", "spectator"] as const;

/** Several servers may share an origin. Each one's name begins its rooms' ids. */
const serverPlace = (roomId: string): string => `serverKey.${roomId.split("-")[0]}`;

/** The greatest key's first. */
function placesFor(roomId: string | null): string[] {
  const id = roomId ?? DEFAULT_SERVER_NAME;
  return [serverPlace(id), ...ROLES.map((role) => `key.${id}.${role}`)];
}

export function rememberedKey(roomId: string | null): string | null {
  const keys = placesFor(roomId).map((place) => browserStore.get(place));
  return keys.find((key) => key !== null) ?? null;
}

export function rememberKey(roomId: string | null, key: string, { role, ownsServer }: You): void {
  const id = roomId ?? DEFAULT_SERVER_NAME;
  browserStore.set(ownsServer ? serverPlace(id) : `key.${id}.${role}`, key);
  browserStore.set("lastRoom", roomId);
}

/** For a key that this room has refused. The server owner's is kept unless the room is one that cannot be gone. */
export function forgetKey(roomId: string | null, key: string): void {
  const isDefaultRoom = !roomId?.includes("-");
  for (const place of placesFor(roomId).slice(isDefaultRoom ? 0 : 1)) {
    if (browserStore.get(place) === key) browserStore.set(place, null);
  }
  if (browserStore.get("lastRoom") === roomId) browserStore.set("lastRoom", null);
}

/** The room that this browser last played in. It holds no key. */
export const lastRoomAddress = (): string => linkTo(location.origin, browserStore.get("lastRoom"), null);
