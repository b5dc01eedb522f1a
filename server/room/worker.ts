/** The entry of a room's thread. */
import { parentPort, workerData } from "node:worker_threads";
import { collectGarbage } from "../common/collect-garbage.ts";
import { log } from "../common/log.ts";
import { MemoryAccount } from "../common/memory-account.ts";
import { openReplayStore } from "../storage/replay-store.ts";
import { RoomStore } from "../storage/room-store.ts";
import { Heartbeat } from "./heartbeat.ts";
import { Presence } from "./presence.ts";
import { type MainThreadPort, Room } from "./room.ts";
import {
  type MessageFromRoom,
  type MessageToRoom,
  type RoomWorkerData,
  ROOM_STAT_INDEX,
} from "./worker-messages.ts";

const { roomId, name, folder, game, stats, memory }: RoomWorkerData = workerData;
const post = (message: MessageFromRoom): void => parentPort?.postMessage(message);
log.setBindings({ roomId });

const store = (await openReplayStore(folder, game)) ?? (await RoomStore.open(folder, game));
const { notice } = store;
if (notice) log.warn(notice);

/** Each takes the reply that its own method gives. */
const lobbyCallbacks = new Map<number, (reply: never) => void>();
let lastRequestId = 0;
const mainThread: MainThreadPort = {
  post,
  askLobby: (client, method, params) =>
    new Promise((resolve) => {
      lobbyCallbacks.set(++lastRequestId, resolve);
      post({ type: "lobbyRequest", id: lastRequestId, client, request: { method, params } });
    }),
};
const room = new Room(store, new Presence({ roomId, name, notice }), mainThread, {
  content: game.content,
  account: new MemoryAccount(memory),
});
const heartbeat = new Heartbeat(room, () => performance.now());

function receive(message: MessageToRoom): void {
  if (message.type === "close") {
    store.close();
    process.exit();
  } else if (message.type === "lobbyReply") {
    lobbyCallbacks.get(message.id)?.(message.reply as never);
    lobbyCallbacks.delete(message.id);
  } else room.receive(message);
}

// A port delivers for as long as messages keep coming. Taking them in rounds lets the heartbeat in between.
const inbox: MessageToRoom[] = [];
const readInbox = (): void => inbox.splice(0).forEach(receive);
parentPort?.on("message", (message: MessageToRoom) => {
  if (inbox.push(message) === 1) setImmediate(readInbox);
});

let beats = 0;
function beat(): void {
  // When beats run back to back, a message would otherwise wait out a second one.
  readInbox();
  const threads = Math.min(stats[ROOM_STAT_INDEX.allowedThreads] || 1, game.tickThreads ?? 1);
  store.game.setTickThreads(threads);
  const waitMs = heartbeat.beat();
  const { activeEnemies, currentWave, seed } = store.game.run();
  stats[ROOM_STAT_INDEX.beats] = ++beats;
  stats[ROOM_STAT_INDEX.ticks] = room.ticks;
  stats[ROOM_STAT_INDEX.bodies] = activeEnemies;
  stats[ROOM_STAT_INDEX.wave] = currentWave;
  stats[ROOM_STAT_INDEX.seed] = seed;
  stats[ROOM_STAT_INDEX.tickThreads] = threads;
  if (waitMs > 0) setTimeout(beat, waitMs);
  else setImmediate(beat);
}

// Loading leaves a third of the heap as garbage, and a quiet room gives V8 no cause to collect it.
collectGarbage();
beat();
post({ type: "ready" });
