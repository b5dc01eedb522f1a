/** What travels through Redis. */
import { createRequire } from "node:module";
import { stockContentFiles } from "../../../host/index.ts";
import { RULES_VERSION } from "../../../host/rules/version.ts";
import type { DrillJob, DrillResult } from "../drill/stress-test.ts";
import type { SweepJob, SweepRun } from "../sweep/shape.ts";

const { version } = createRequire(import.meta.url)("endgate/package.json");

/** Each kind of work has a queue of its own. */
export interface Work {
  sweep: { job: SweepJob; result: SweepRun };
  drill: { job: DrillJob; result: DrillResult };
}

export const queueName = (kind: keyof Work): string => `endgate-${kind}`;

export interface Parcel<Job> {
  job: Job;
  /** The release too, since the bots and the siege may change while the rules do not. */
  build: string;
}

const BUILD = `release ${version} with rules ${RULES_VERSION}`;

/** The content goes whole, the stock too, so a worker never plays its own in place of the sender's. */
export function wrap<Job extends SweepJob | DrillJob>(job: Job): Parcel<Job> {
  const withContent = "bodies" in job ? job : { ...job, content: job.content ?? stockContentFiles() };
  return { job: withContent, build: BUILD };
}

/** Why this build must not do the job, or null if it may. */
export function mismatch({ build }: Parcel<unknown>): string | null {
  return build === BUILD
    ? null
    : `It has ${BUILD}, but the job is for ${build}. Install one version on both.`;
}
