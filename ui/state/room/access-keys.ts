// The keys that have let this browser in. Each role has a storage entry of its own, so a lesser key replaces no greater one.
import { linkTo } from "../../../server/protocol/links.ts";
import { DEFAULT_SERVER_NAME } from "../../../server/protocol/messages.ts";
import type { You } from "../../../server/protocol/rooms.ts";
import { browserStore } from "../../common/browser-storage.ts";

const ROLES = ["owner", "player", "spectator"] as const;

const REPLAYS_REMEMBERED = 20;

/** Several servers may share an origin. Each one's default room has its name, which begins its other rooms' ids. */
export const defaultRoomOf = (roomId: string | null): string => roomId?.split("-")[0] ?? DEFAULT_SERVER_NAME;

const serverStorageName = (roomId: string): string => `serverKey.${defaultRoomOf(roomId)}`;

/** The greatest key's first. */
function storageNamesFor(roomId: string | null): string[] {
  const id = roomId ?? DEFAULT_SERVER_NAME;
  return [serverStorageName(id), ...ROLES.map((role) => `key.${id}.${role}`)];
}

export const rememberedKeys = (roomId: string | null): string[] =>
  storageNamesFor(roomId).flatMap((place) => browserStore.get(place) ?? []);

export const lastRoom = (): string | null => browserStore.get("lastRoom");

export function rememberKey(roomId: string | null, key: string, { role, ownsServer }: You): void {
  const id = roomId ?? DEFAULT_SERVER_NAME;
  browserStore.set(ownsServer ? serverStorageName(id) : `key.${id}.${role}`, key);
  browserStore.set("lastRoom", roomId);
}

/** For a key that this room has refused. The server owner's is kept unless the room is one that cannot be gone. */
export function forgetKey(roomId: string | null, key: string): void {
  const isDefaultRoom = !roomId?.includes("-");
  for (const place of storageNamesFor(roomId).slice(isDefaultRoom ? 0 : 1)) {
    if (browserStore.get(place) === key) browserStore.set(place, null);
  }
  if (lastRoom() === roomId) browserStore.set("lastRoom", null);
}

/** The room that this browser last played in. It holds no key. */
export const lastRoomAddress = (): string => linkTo(location.origin, lastRoom(), null);

const replays = (): string[] => browserStore.get("replays")?.split(" ") ?? [];

export const wasReplay = (roomId: string | null): boolean => roomId !== null && replays().includes(roomId);

/** A replay is soon gone, so its key is only the tab's. The server will not say later what the room was. */
export function rememberReplay(roomId: string): void {
  browserStore.set("replays", [...new Set([roomId, ...replays()])].slice(0, REPLAYS_REMEMBERED).join(" "));
}
