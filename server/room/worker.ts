/** The entry of a room's thread. */
import { parentPort, workerData } from "node:worker_threads";
import { createGame } from "../../host/index.ts";
import { Heartbeat } from "./heartbeat.ts";
import type { FromRoom, RoomSetup, ToRoom } from "./mail.ts";
import { Table } from "./table.ts";

const setup: RoomSetup = workerData;
const post = (mail: FromRoom): void => parentPort?.postMessage(mail);
const table = new Table(await createGame(setup.game), post);
const heartbeat = new Heartbeat(table, () => performance.now());

// A port delivers for as long as mail keeps coming. Taking it in rounds lets the heartbeat in between.
const inbox: ToRoom[] = [];
const readMail = (): void => inbox.splice(0).forEach((mail) => table.receive(mail));
parentPort?.on("message", (mail: ToRoom) => {
  if (inbox.push(mail) === 1) setImmediate(readMail);
});

function beat(): void {
  // When beats run back to back, mail would otherwise wait out a second one.
  readMail();
  const waitMs = heartbeat.beat();
  Atomics.store(setup.lastBeat, 0, BigInt(Date.now()));
  if (waitMs > 0) setTimeout(beat, waitMs);
  else setImmediate(beat);
}

beat();
post({ type: "ready" });
