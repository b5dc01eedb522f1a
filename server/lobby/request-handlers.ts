/** The calls that reach beyond one room's game. The caller's room has checked its role and its params. */
import type { Fork } from "../../host/index.ts";
import { log } from "../common/log.ts";
import { type Reply, refusal } from "../protocol/calls.ts";
import { linkTo } from "../protocol/links.ts";
import type { RoomEntry, RoomLinks, RoomMethods } from "../protocol/rooms.ts";
import type { Doorway } from "../protocol/war-table.ts";
import { describeSystemError } from "../common/user-error.ts";
import { forkedRoom, replayRoom } from "./replay-rooms.ts";
import type { Lobby, NewRoomOptions } from "./lobby.ts";
import { newRoomKeys } from "../storage/room-record.ts";
import type { RoomHandle, ClientAccess } from "./room-handle.ts";

function linksOf({ id, record: { keys } }: RoomHandle, origin: string): RoomLinks {
  const link = (key: string): string => linkTo(origin, id, key);
  return { owner: link(keys.owner), player: link(keys.player), spectator: link(keys.spectator) };
}

function entryOf(lobby: Lobby, room: RoomHandle, origin: string): RoomEntry {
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

/** The server's owner takes back the room owner's link too, and with it the rooms that it has led to. */
function renewLinks(lobby: Lobby, room: RoomHandle, { ownsServer }: ClientAccess): void {
  // The room's own come last, so that a failure half way can be tried again.
  if (ownsServer) lobby.withdrawLinks([...lobby.descendantsOf(room), room]);
  else room.changeKeys({ keys: { ...newRoomKeys(), owner: room.record.keys.owner } });
}

async function answer(
  lobby: Lobby,
  room: RoomHandle,
  ticket: ClientAccess,
  method: string,
  params: unknown,
): Promise<Reply> {
  const { origin, ownsServer } = ticket;
  const create = (wanted: NewRoomOptions, describe: (made: RoomHandle) => unknown): Reply => {
    const made = lobby.create({ ...wanted, parent: ownsServer ? undefined : room });
    if (made) return { ok: true, value: describe(made) };
    return refusal("limit_exceeded", `This server holds at most ${lobby.options.maxRooms} further rooms.`);
  };
  const wayInto = ({ id, record }: RoomHandle): Doorway => ({
    roomId: id,
    link: linkTo(origin, id, ownsServer ? lobby.options.ownerKey : record.keys.owner),
  });
  switch (method) {
    case "room.links":
      return { ok: true, value: linksOf(room, origin) };
    case "room.renew_links":
      renewLinks(lobby, room, ticket);
      return { ok: true, value: linksOf(room, origin) };
    case "rooms.list":
      return { ok: true, value: lobby.rooms.map((room) => entryOf(lobby, room, origin)) };
    case "rooms.create":
      return create(params as NewRoomOptions, (made) => entryOf(lobby, made, origin));
    case "rooms.delete": {
      const doomed = lobby.find((params as RoomMethods[typeof method]["params"]).roomId);
      if (!doomed) return refusal("unknown_id", "There is no such room.");
      if (doomed === lobby.defaultRoom) return refusal("forbidden", "The default room cannot be deleted.");
      if (doomed === room) return refusal("forbidden", "Go to another room before you delete this one.");
      lobby.withdrawLinks(lobby.descendantsOf(doomed));
      await lobby.delete(doomed);
      return { ok: true, value: null };
    }
    case "replay.open":
      return create(replayRoom(params as string), wayInto);
    case "replay.take_over":
      return create(forkedRoom(params as Fork), wayInto);
    default:
      throw new Error(`The lobby has no method ${method}.`);
  }
}

/** Never rejects. */
export const answerInLobby: typeof answer = (...call) =>
  answer(...call)
    .catch((error) =>
      refusal("storage_failed", `The server cannot save, because ${describeSystemError(error)}.`),
    )
    .catch((error) => {
      log.error({ err: error }, "A call failed");
      return refusal("internal_error", "The server failed at this call.");
    });
