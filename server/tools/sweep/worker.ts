import { Console } from "node:console";
import { Writable } from "node:stream";
import { parentPort } from "node:worker_threads";
import { workerData } from "piscina";
import { BotError } from "../../../host/tools/bots/checked-commands.ts";
import { UserError } from "../../common/user-error.ts";
import { loadBotFile, placeOf } from "./bot-file.ts";
import { playRun, runBot, type SweepJob, type SweepRun } from "./run.ts";

/** A file is named here and never in a job, so that nothing which comes through Redis can load one. */
export interface ThreadSettings {
  botFile?: string;
}

/** Piscina passes on each as an event of its pool. */
export type ThreadMessage = { cleared: number } | { printed: string };

/** An error loses its class between threads, so one that is the user's comes back as a value. */
export type ThreadAnswer = { run: SweepRun } | { failure: string };

const { botFile }: ThreadSettings = workerData;
const send = (message: ThreadMessage): void => parentPort?.postMessage(message);

// A thread's own streams would hold a bot's lines until its run ended, and then mix them into the results.
globalThis.console = new Console(
  new Writable({
    write(chunk, _encoding, done): void {
      send({ printed: String(chunk).trimEnd() });
      done();
    },
  }),
);

export default async function play(job: SweepJob): Promise<ThreadAnswer> {
  let wave = job.from?.currentWave ?? 1;
  const onWave = (cleared: number): void => {
    wave = cleared + 1;
    send({ cleared });
  };
  if (botFile === undefined) return { run: await runBot(job, onWave) };
  try {
    return { run: await playRun(job, await loadBotFile(botFile), onWave) };
  } catch (error) {
    if (error instanceof UserError) return { failure: error.message };
    if (!(error instanceof BotError)) throw error;
    const place = error.cause ? await placeOf(error.cause, botFile) : "";
    return { failure: `${botFile} failed on seed ${job.seed}, at wave ${wave}. ${error.message}${place}` };
  }
}
