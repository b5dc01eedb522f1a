/** The entry of a room's thread. */
import { parentPort, workerData } from "node:worker_threads";
import { log } from "../common/log.ts";
import type { Reply } from "../protocol/calls.ts";
import { RoomStore } from "../storage/room-store.ts";
import { openScreening } from "../storage/replay-store.ts";
import { Sidework } from "./background-jobs.ts";
import { Presence } from "./presence.ts";
import { Heartbeat } from "./heartbeat.ts";
import {
  type MessageFromRoom,
  STAT_INDEX,
  type RoomWorkerData,
  type MessageToRoom,
} from "./worker-messages.ts";
import { type MainThread, Room } from "./room.ts";

const { roomId, name, folder, game, gauges }: RoomWorkerData = workerData;
const post = (mail: MessageFromRoom): void => parentPort?.postMessage(mail);
log.setBindings({ roomId });

const keeper = (await openScreening(folder, game)) ?? (await RoomStore.open(folder, game));
const { notice } = keeper;
if (notice) log.warn(notice);

const awaited = new Map<number, (reply: Reply) => void>();
let questions = 0;
const hub: MainThread = {
  post,
  askLobby: (client, method, params) =>
    new Promise((resolve) => {
      awaited.set(++questions, resolve);
      post({ type: "question", question: questions, client, method, params });
    }),
};
const table = new Room(
  keeper,
  new Presence({ roomId, name, notice }),
  hub,
  new Sidework(keeper.game, game.content),
);
const heartbeat = new Heartbeat(table, () => performance.now());

function receive(mail: MessageToRoom): void {
  if (mail.type === "close") {
    keeper.close();
    process.exit();
  } else if (mail.type === "reply") {
    awaited.get(mail.question)?.(mail.reply);
    awaited.delete(mail.question);
  } else table.receive(mail);
}

// A port delivers for as long as mail keeps coming. Taking it in rounds lets the heartbeat in between.
const inbox: MessageToRoom[] = [];
const readMail = (): void => inbox.splice(0).forEach(receive);
parentPort?.on("message", (mail: MessageToRoom) => {
  if (inbox.push(mail) === 1) setImmediate(readMail);
});

let beats = 0;
function beat(): void {
  // When beats run back to back, mail would otherwise wait out a second one.
  readMail();
  const waitMs = heartbeat.beat();
  const { activeEnemies, currentWave, seed } = keeper.game.run();
  gauges[STAT_INDEX.beats] = ++beats;
  gauges[STAT_INDEX.ticks] = table.ticks;
  gauges[STAT_INDEX.bodies] = activeEnemies;
  gauges[STAT_INDEX.wave] = currentWave;
  gauges[STAT_INDEX.seed] = seed;
  if (waitMs > 0) setTimeout(beat, waitMs);
  else setImmediate(beat);
}

beat();
post({ type: "ready" });
