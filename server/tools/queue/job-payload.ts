/** What travels through Redis. */
import { createRequire } from "node:module";
import { RULES_VERSION, stockContentFiles } from "../../../host/index.ts";
import type { StressTestJob, StressTestResult } from "../drill/stress-test.ts";
import type { SweepJob, SweepRun } from "../sweep/run.ts";

const { version } = createRequire(import.meta.url)("endgate/package.json");

/** Each kind of work has a queue of its own. */
export interface JobKinds {
  sweep: { job: SweepJob; result: SweepRun };
  drill: { job: StressTestJob; result: StressTestResult };
}

export const queueName = (kind: keyof JobKinds): string => `endgate-${kind}`;

export interface JobPayload<Job> {
  job: Job;
  /** The release too, since the bots and the siege may change while the rules do not. */
  build: string;
}

const BUILD = `release ${version} with rules ${RULES_VERSION}`;

/** The content goes whole, the stock too, so a worker never plays its own in place of the sender's. */
export function toPayload<Job extends SweepJob | StressTestJob>(job: Job): JobPayload<Job> {
  const withContent = "bodies" in job ? job : { ...job, content: job.content ?? stockContentFiles() };
  return { job: withContent, build: BUILD };
}

/** Why this build must not do the job, or null if it may. */
export function describeBuildMismatch({ build }: JobPayload<unknown>): string | null {
  return build === BUILD
    ? null
    : `It has ${BUILD}, but the job is for ${build}. Install one version on both.`;
}
