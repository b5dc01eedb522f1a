import { ORIGINS_PATH } from "../../../server/protocol/messages.ts";
import { currentRoom } from "./address.ts";

/** The addresses by which friends may reach the server. None if it cannot be asked; links name one of their own. */
export async function fetchOrigins(): Promise<string[]> {
  const query = currentRoom.roomId === null ? "" : `?${new URLSearchParams({ room: currentRoom.roomId })}`;
  try {
    const response = await fetch(ORIGINS_PATH + query, {
      headers: { authorization: `Bearer ${currentRoom.key}` },
    });
    return response.ok ? await response.json() : [];
  } catch {
    return [];
  }
}
