import { ORIGINS_PATH } from "../../server/protocol/messages.ts";
import { here } from "./address.ts";

/** The addresses by which friends may reach the server. None if it cannot be asked; links name one of their own. */
export async function fetchOrigins(): Promise<string[]> {
  const query = here.roomId === null ? "" : `?${new URLSearchParams({ room: here.roomId })}`;
  try {
    const response = await fetch(ORIGINS_PATH + query, { headers: { authorization: `Bearer ${here.key}` } });
    return response.ok ? await response.json() : [];
  } catch {
    return [];
  }
}
