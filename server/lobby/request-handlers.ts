/** The lobby's part of the operations that reach beyond one room. `room/hub-operations.ts` defines them. */
import { tooLittleMemory } from "../common/limits.ts";
import { log } from "../common/log.ts";
import { describeSystemError } from "../common/user-error.ts";
import { DISCONNECTED, INTERNAL_ERROR, type Reply, refusal, success } from "../protocol/calls.ts";
import { linkTo } from "../protocol/links.ts";
import type { CreatedRoom, RoomEntry, RoomLinks } from "../protocol/rooms.ts";
import type { LobbyMethod, LobbyParams, LobbyReply, LobbyRequest } from "../room/worker-messages.ts";
import { newRoomKeys } from "../storage/room-record.ts";
import type { Lobby, NewRoomOptions } from "./lobby.ts";
import { forkedRoom, replayRoom } from "./replay-rooms.ts";
import type { ClientAccess, RoomHandle } from "./room-handle.ts";

/** Who asks, and from which room. */
interface Caller extends ClientAccess {
  lobby: Lobby;
  room: RoomHandle;
}

function linksOf({ origin }: Caller, { id, record: { keys } }: RoomHandle): RoomLinks {
  const link = (key: string): string => linkTo(origin, id, key);
  return { owner: link(keys.owner), player: link(keys.player), spectator: link(keys.spectator) };
}

function entryOf(caller: Caller, room: RoomHandle): RoomEntry {
  return {
    roomId: room.id,
    name: room.record.name,
    isDefault: room === caller.lobby.defaultRoom,
    temporary: room.temporary,
    wave: room.wave,
    clients: room.clients.filter(({ isAway }) => !isAway).length,
    isOpen: room.thread !== null,
    link: linkTo(caller.origin, room.id, caller.lobby.options.ownerKey),
    links: linksOf(caller, room),
  };
}

function ownLinkTo({ lobby, origin, ownsServer }: Caller, { id, record }: RoomHandle): CreatedRoom {
  return { roomId: id, link: linkTo(origin, id, ownsServer ? lobby.options.ownerKey : record.keys.owner) };
}

async function createRoom<Value>(
  caller: Caller,
  options: NewRoomOptions,
  describe: (caller: Caller, made: RoomHandle) => Value,
): Promise<Reply<Value>> {
  const { lobby, room, ownsServer } = caller;
  const ownerKey = room.record.keys.owner;
  await lobby.freeMemoryForRoom();
  // The caller's link may have been withdrawn meanwhile.
  if (!ownsServer && (room.record.keys.owner !== ownerKey || !lobby.find(room.id))) return DISCONNECTED;
  if (!lobby.hasMemoryForRoom) return refusal("limit_exceeded", tooLittleMemory("another room"));
  const made = lobby.create({ ...options, parent: ownsServer ? undefined : room });
  if (made) return success(describe(caller, made));
  return refusal("limit_exceeded", `This server holds at most ${lobby.options.maxRooms} further rooms.`);
}

const HANDLERS: {
  [M in LobbyMethod]: (caller: Caller, params: LobbyParams<M>) => LobbyReply<M> | Promise<LobbyReply<M>>;
} = {
  "room.rename"({ room }, { name }) {
    room.rename(name);
    return success(null);
  },
  "room.links": (caller) => success(linksOf(caller, caller.room)),
  // The server's owner takes back the room owner's link too, and with it the rooms that it has led to.
  "room.renew_links"(caller) {
    const { lobby, room, ownsServer } = caller;
    // The room's own come last, so that a failure half way can be tried again.
    if (ownsServer) lobby.withdrawLinks([...lobby.descendantsOf(room), room]);
    else room.changeKeys({ keys: { ...newRoomKeys(), owner: room.record.keys.owner } });
    return success(linksOf(caller, room));
  },
  "rooms.list": (caller) => success(caller.lobby.rooms.map((room) => entryOf(caller, room))),
  "rooms.create": (caller, options) => createRoom(caller, options, entryOf),
  async "rooms.delete"({ lobby, room }, { roomId }) {
    const target = lobby.find(roomId);
    if (!target) return refusal("unknown_id", "There is no such room.");
    if (target === lobby.defaultRoom) return refusal("forbidden", "The default room cannot be deleted.");
    if (target === room) return refusal("forbidden", "Go to another room before you delete this one.");
    lobby.withdrawLinks(lobby.descendantsOf(target));
    await lobby.delete(target);
    return success(null);
  },
  "replay.open": (caller, replayText) => createRoom(caller, replayRoom(replayText), ownLinkTo),
  "replay.take_over": (caller, fork) => createRoom(caller, forkedRoom(fork), ownLinkTo),
};

/** Never rejects. */
export function answerLobbyRequest<M extends LobbyMethod>(
  caller: Caller,
  { method, params }: LobbyRequest<M>,
): Promise<Reply> {
  return new Promise<Reply>((resolve) => resolve(HANDLERS[method](caller, params)))
    .catch((error) =>
      refusal("storage_failed", `The server cannot save, because ${describeSystemError(error)}.`),
    )
    .catch((error) => {
      log.error({ err: error }, "A call failed");
      return INTERNAL_ERROR;
    });
}
