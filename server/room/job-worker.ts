/** The entry of a job's thread. */
import { parentPort, workerData } from "node:worker_threads";
import { createGame, openReplay } from "../../host/index.ts";
import type { Reply } from "../protocol/calls.ts";
import type { JobSetup } from "./run-job.ts";

const { job, progress }: JobSetup = workerData;

async function work(): Promise<Reply> {
  if (job.kind === "check_replay") {
    const opened = await openReplay(job.replay, job.options);
    const replay = opened.ok ? opened.value.call("replay.export") : opened;
    return replay.ok ? { ok: true, value: JSON.stringify(replay.value) } : replay;
  }
  const game = await createGame({ ...job.options, seed: job.save.seed });
  const loaded = game.call("save.load", { save: job.save });
  const rehearsal = loaded.ok ? game.prepare("wave.rehearse") : loaded;
  return rehearsal.ok ? { ok: true, value: rehearsal.commit((share) => (progress[0] = share)) } : rehearsal;
}

parentPort?.postMessage(await work());
