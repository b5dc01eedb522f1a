import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { waitForStopSignal } from "../tools/queue/stop-signal.ts";
import * as shared from "./options.ts";

interface WorkerOptions {
  redis: string;
  threads?: number;
}

async function work({ redis, threads = availableParallelism() }: WorkerOptions): Promise<void> {
  const { startWorker } = await import("../tools/queue/worker.ts");
  const { denied, stop } = await startWorker(redis, threads);
  const stopped = waitForStopSignal();
  console.log(`Taking sweeps and drills from ${new URL(redis).host}.`);
  const denial = await Promise.race([stopped, denied]);
  if (denial) throw denial;
  console.log("Finishing the jobs in hand. Signal again to leave them to other workers.");
  await stop();
}

export function addWorkerCommand(program: Command): void {
  program
    .command("worker")
    .description("do the runs that sweep and drill queue with --redis")
    .addOption(shared.redisOption("the Redis to take jobs from").makeOptionMandatory())
    .addOption(shared.threadsOption())
    .addHelpText(
      "after",
      shared.examples({
        "On each machine": "worker --redis redis://queue.example:6379",
        "And then, anywhere": "sweep --bot builder --seeds 1-500 --redis redis://queue.example:6379",
      }),
    )
    .action(work);
}
