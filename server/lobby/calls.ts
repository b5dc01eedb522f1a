/** The calls that reach beyond one room's game. The caller's room has checked its role and its params. */
import type { Fork } from "../../host/index.ts";
import { log } from "../log.ts";
import { type Reply, refusal } from "../protocol/calls.ts";
import { linkTo } from "../protocol/links.ts";
import { CLOSE_CODES } from "../protocol/messages.ts";
import type { RoomEntry, RoomLinks, RoomMethods } from "../protocol/rooms.ts";
import { newKey } from "../storage/data-folder.ts";
import { causeOf } from "../user-error.ts";
import { makeFork, makeScreening } from "../war-table/rooms.ts";
import type { Lobby } from "./lobby.ts";
import { writeRecord } from "./record.ts";
import type { Room, Ticket } from "./room.ts";

function linksOf({ id, record: { keys } }: Room, origin: string): RoomLinks {
  const link = (key: string): string => linkTo(origin, id, key);
  return { owner: link(keys.owner), player: link(keys.player), spectator: link(keys.spectator) };
}

function entryOf(lobby: Lobby, room: Room, origin: string): RoomEntry {
  return {
    roomId: room.id,
    name: room.record.name,
    isDefault: room === lobby.defaultRoom,
    temporary: room.temporary,
    wave: room.wave,
    clients: room.tickets.length,
    isOpen: room.thread !== null,
    link: linkTo(origin, room.id, lobby.options.ownerKey),
    links: linksOf(room, origin),
  };
}

/** Whoever came by an old link is shown out. The server's owner can take back the room owner's link too. */
function renewLinks(room: Room, { ownsServer, origin }: Ticket): RoomLinks {
  const owner = ownsServer ? newKey() : room.record.keys.owner;
  room.record = writeRecord(room.folder, {
    ...room.record,
    keys: { owner, player: newKey(), spectator: newKey() },
  });
  const isOut = (guest: Ticket): boolean => (ownsServer ? !guest.ownsServer : guest.role !== "owner");
  room.dismiss(
    CLOSE_CODES.unwelcome,
    "This link no longer works. Ask the room's owner for the new one.",
    isOut,
  );
  return linksOf(room, origin);
}

async function answer(
  lobby: Lobby,
  room: Room,
  ticket: Ticket,
  method: string,
  params: unknown,
): Promise<Reply> {
  const { origin } = ticket;
  switch (method) {
    case "room.links":
      return { ok: true, value: linksOf(room, origin) };
    case "room.renew_links":
      return { ok: true, value: renewLinks(room, ticket) };
    case "rooms.list":
      return { ok: true, value: lobby.rooms.map((room) => entryOf(lobby, room, origin)) };
    case "rooms.create": {
      const made = lobby.create(params as RoomMethods[typeof method]["params"]);
      if (made) return { ok: true, value: entryOf(lobby, made, origin) };
      return refusal("limit_exceeded", `This server holds at most ${lobby.options.maxRooms} further rooms.`);
    }
    case "rooms.delete": {
      const doomed = lobby.find((params as RoomMethods[typeof method]["params"]).roomId);
      if (!doomed) return refusal("unknown_id", "There is no such room.");
      if (doomed === lobby.defaultRoom) return refusal("forbidden", "The default room cannot be deleted.");
      if (doomed === room) return refusal("forbidden", "Go to another room before you delete this one.");
      await lobby.delete(doomed);
      return { ok: true, value: null };
    }
    case "replay.open":
      return makeScreening(lobby, ticket, params as string);
    case "replay.take_over":
      return makeFork(lobby, ticket, params as Fork);
    default:
      throw new Error(`The lobby has no method ${method}.`);
  }
}

/** Never rejects. */
export const answerInLobby: typeof answer = (...call) =>
  answer(...call)
    .catch((error) => refusal("storage_failed", `The server cannot save, because ${causeOf(error)}.`))
    .catch((error) => {
      log.error({ err: error }, "A call failed");
      return refusal("internal_error", "The server failed at this call.");
    });
