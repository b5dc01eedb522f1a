/** What decides the work of a drill. Two drills' times can be compared only if all of it is the same. */
import { z } from "zod";
import { fingerprint } from "../../../host/common/fingerprint.ts";
import type { StressTestJob } from "./stress-test.ts";

const common = {
  engine: z.string().max(100),
  tickThreads: z.int(),
  seed: z.int(),
  warmUpTicks: z.int(),
};
export const siegeSettingsSchema = z.object({
  ...common,
  scene: z.string().max(100),
  bodies: z.int(),
  ticks: z.int(),
});
export const waveSettingsSchema = z.object({
  ...common,
  waveSize: z.int(),
  spawnRate: z.int().nullable(),
  maxLiveEnemies: z.int(),
  saveDigest: z.string().max(100).nullable(),
});

/** A drill's result has them all. */
export type DrillSettings = z.infer<typeof siegeSettingsSchema> | z.infer<typeof waveSettingsSchema>;

/** It stays the same if the file is indented anew, or its lines end otherwise. */
export const saveDigestOf = (save?: { text: string }): string | null =>
  save ? fingerprint({ text: save.text.replace(/\s/g, "") }) : null;

export function settingsOf(job: StressTestJob): DrillSettings {
  return "bodies" in job
    ? job
    : { ...job, spawnRate: job.spawnRate ?? null, saveDigest: saveDigestOf(job.save) };
}

function optionsOf(settings: DrillSettings): Record<string, string | number | null> {
  const { engine, tickThreads, seed, warmUpTicks } = settings;
  const work: Record<string, string | number | null> =
    "bodies" in settings
      ? { "--bodies": settings.bodies, "--scene": settings.scene, "--ticks": settings.ticks, "--seed": seed }
      : {
          "--wave-size": settings.waveSize,
          "--spawn-rate": settings.spawnRate,
          "--max-live-enemies": settings.maxLiveEnemies,
          "--save": settings.saveDigest && `with the digest ${settings.saveDigest}`,
          // A save brings its own.
          "--seed": settings.saveDigest ? null : seed,
        };
  return { ...work, "--engine": engine, "--tick-threads": tickThreads, "--warm-up": warmUpTicks };
}

/** Equal for drills that do the same work. */
export const settingsKey = (settings: DrillSettings): string => JSON.stringify(optionsOf(settings));

/** The options in which two drills differ, each as the one has it and as the other does. */
export function differences(one: DrillSettings, other: DrillSettings): [string, string][] {
  const [ones, others] = [optionsOf(one), optionsOf(other)];
  if ("bodies" in one !== "bodies" in other)
    return "bodies" in one ? [["--bodies", "--wave-size"]] : [["--wave-size", "--bodies"]];
  const spell = (option: string, value: unknown): string =>
    value === null ? `no ${option}` : `${option} ${value}`;
  return Object.keys(ones)
    .filter((option) => ones[option] !== others[option])
    .map((option) => [spell(option, ones[option]), spell(option, others[option])]);
}
