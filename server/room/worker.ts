/** The entry of a room's thread. */
import { parentPort, workerData } from "node:worker_threads";
import { log } from "../log.ts";
import type { Reply } from "../protocol/calls.ts";
import { Keeper } from "../storage/keeper.ts";
import { openScreening } from "../war-table/screening.ts";
import { Sidework } from "../war-table/sidework.ts";
import { Company } from "./company.ts";
import { Heartbeat } from "./heartbeat.ts";
import { type FromRoom, GAUGES, type RoomSetup, type ToRoom } from "./mail.ts";
import { type Hub, Table } from "./table.ts";

const { roomId, name, folder, game, gauges }: RoomSetup = workerData;
const post = (mail: FromRoom): void => parentPort?.postMessage(mail);
log.setBindings({ roomId });

const keeper = (await openScreening(folder, game)) ?? (await Keeper.open(folder, game));
const { notice } = keeper;
if (notice) log.warn(notice);

const awaited = new Map<number, (reply: Reply) => void>();
let questions = 0;
const hub: Hub = {
  post,
  askLobby: (client, method, params) =>
    new Promise((resolve) => {
      awaited.set(++questions, resolve);
      post({ type: "question", question: questions, client, method, params });
    }),
};
const table = new Table(
  keeper,
  new Company({ roomId, name, notice }),
  hub,
  new Sidework(keeper.game, game.content),
);
const heartbeat = new Heartbeat(table, () => performance.now());

function receive(mail: ToRoom): void {
  if (mail.type === "close") {
    keeper.close();
    process.exit();
  } else if (mail.type === "reply") {
    awaited.get(mail.question)?.(mail.reply);
    awaited.delete(mail.question);
  } else table.receive(mail);
}

// A port delivers for as long as mail keeps coming. Taking it in rounds lets the heartbeat in between.
const inbox: ToRoom[] = [];
const readMail = (): void => inbox.splice(0).forEach(receive);
parentPort?.on("message", (mail: ToRoom) => {
  if (inbox.push(mail) === 1) setImmediate(readMail);
});

let beats = 0;
function beat(): void {
  // When beats run back to back, mail would otherwise wait out a second one.
  readMail();
  const waitMs = heartbeat.beat();
  const { activeEnemies, currentWave, seed } = keeper.game.run();
  gauges[GAUGES.beats] = ++beats;
  gauges[GAUGES.ticks] = table.ticks;
  gauges[GAUGES.bodies] = activeEnemies;
  gauges[GAUGES.wave] = currentWave;
  gauges[GAUGES.seed] = seed;
  if (waitMs > 0) setTimeout(beat, waitMs);
  else setImmediate(beat);
}

beat();
post({ type: "ready" });
