/** The entry of a drill's process: one job in, its progress and result out. */
import { once } from "node:events";
import { guardConsole } from "../../common/terminal.ts";
import { UserError } from "../../common/user-error.ts";
import type { DrillJob, DrillNews } from "./stress-test.ts";
import { runSiege } from "./siege.ts";
import { runWave } from "./wave.ts";

const tell = (news: DrillNews): void => void process.send?.(news, () => {});
const onProgress = (share: number): void => tell({ share });

guardConsole();
process.on("disconnect", () => process.exit());
const job: DrillJob = (await once(process, "message"))[0];
try {
  tell({ result: await ("bodies" in job ? runSiege(job, onProgress) : runWave(job, onProgress)) });
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  tell({ refusal: error.message });
}
