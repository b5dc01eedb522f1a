import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { stopRequest } from "../tools/queue/stop-signal.ts";
import * as shared from "./options.ts";

async function work({
  redis,
  threads = availableParallelism(),
}: {
  redis: string;
  threads?: number;
}): Promise<void> {
  const { startWorker } = await import("../tools/queue/worker.ts");
  const { denied, stop } = await startWorker(redis, threads);
  const stopped = stopRequest();
  console.log(`Taking sweeps and drills from ${new URL(redis).host}.`);
  const denial = await Promise.race([stopped, denied]);
  if (denial) throw denial;
  console.log("Finishing the jobs in hand. Signal again to leave them to other workers.");
  await stop();
}

export function addWorker(program: Command): void {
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
