/** What travels through Redis. */
import { stockContentFiles } from "../../../host/index.ts";
import type { StressTestJob, StressTestResult } from "../drill/stress-test.ts";
import type { WaveJob } from "../drill/time-wave.ts";
import { THIS_BUILD } from "../provenance.ts";
import type { SweepJob, SweepRun } from "../sweep/run.ts";

/** Each kind of work has a queue of its own. */
export interface JobKinds {
  sweep: { job: SweepJob; result: SweepRun };
  drill: { job: StressTestJob; result: StressTestResult };
}

type Job = JobKinds[keyof JobKinds]["job"];

export const queueName = (kind: keyof JobKinds): string => `endgate-${kind}`;

/** The large fields, which all the jobs of one call have in common. Redis holds them once, as JSON. */
export type SharedFiles = Pick<WaveJob, "content" | "save">;

export interface JobPayload<Kind extends Job> {
  /** Without its shared files. */
  job: Kind;
  /** Where those are. */
  filesKey: string;
  /** The release too, since the bots and the siege may change while the rules do not. */
  build: string;
}

const BUILD = `release ${THIS_BUILD.version} with rules ${THIS_BUILD.rules}`;

/** The content goes whole, the stock too, so a worker never plays its own in place of the sender's. */
export function sharedFilesOf(job: Job): SharedFiles {
  if ("bodies" in job) return {};
  return { content: job.content ?? stockContentFiles(), save: "save" in job ? job.save : undefined };
}

export function toPayload<Kind extends Job>(job: Kind, filesKey: string): JobPayload<Kind> {
  return { job: { ...job, content: undefined, save: undefined }, filesKey, build: BUILD };
}

/** Why this build must not do the job, or null if it may. */
export function describeBuildMismatch({ build }: JobPayload<Job>): string | null {
  return build === BUILD
    ? null
    : `It has ${BUILD}, but the job is for ${build}. Install one version on both.`;
}
