/** The entry of a stress test's process: one job in, its progress and result out. */
import { once } from "node:events";
import { escapeConsoleOutput } from "../../common/terminal-escaping.ts";
import { UserError } from "../../common/user-error.ts";
import { THIS_BUILD, thisMachine } from "../provenance.ts";
import { runSiege } from "./time-siege.ts";
import type { ChildMessage, StressTestJob } from "./stress-test.ts";
import { runWave } from "./time-wave.ts";

const send = (message: ChildMessage): void => void process.send?.(message, () => {});
const onProgress = (share: number): void => send({ share });

escapeConsoleOutput();
process.on("disconnect", () => process.exit());
const job: StressTestJob = (await once(process, "message"))[0];
try {
  const result = await ("bodies" in job ? runSiege(job, onProgress) : runWave(job, onProgress));
  send({ result: { ...THIS_BUILD, ...result, machine: thisMachine() } });
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  send({ refusal: error.message });
}
