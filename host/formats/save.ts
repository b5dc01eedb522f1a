/** A save is a run, under a heading that says what wrote it. */
import { z } from "zod";
import type { Content } from "../../content/files.ts";
import { latestVersion, type Migration } from "../../content/migrations.ts";
import { contentDigest } from "../common/fingerprint.ts";
import { LIMITS } from "../common/limits.ts";
import { countSchema, idSchema } from "../common/schemas.ts";
import { type RunContext, runSchema } from "../state/run.ts";
import type { FileFormat } from "./read-game-file.ts";

/** Applies a migration to a save's run, and to the run before its drill. */
const forEachRun =
  (migration: Migration): Migration =>
  (save) => ({ ...migration(save), beforeDrill: save.beforeDrill && migration(save.beforeDrill) });

const migrations: Migration[] = [
  forEachRun((run) => ({ ...run, fledEnemies: 0, village: { ...run.village, traps: [] } })),
  forEachRun((run) => ({
    ...run,
    difficulty: "gentle",
    omens: [],
    mapVersion: 1,
    relics: [],
    clears: [],
    retry: run.retry && { ...run.retry, practice: Boolean(run.beforeDrill), tide: null },
  })),
];

export const contentIdSchema = z.strictObject({ name: idSchema, digest: idSchema });

const schema = z.strictObject({
  format: z.literal("endgate-save"),
  version: z.literal(latestVersion(migrations)),
  content: contentIdSchema,
  tick: countSchema,
  ...runSchema.shape,
});

export type Save = z.infer<typeof schema>;

export const SAVE_FORMAT: FileFormat<Save> = {
  noun: "save",
  schema,
  migrations,
  maxCharacters: LIMITS.saveCharacters,
};

export function contentIdOf(content: Content): z.infer<typeof contentIdSchema> {
  return { name: content.manifest.name, digest: contentDigest(content) };
}

/** It shares its parts with the run. */
export function saveOf({ content, run }: RunContext, tick: number): Save {
  const version = latestVersion(migrations);
  return { format: "endgate-save", version, content: contentIdOf(content), tick, ...run } as Save;
}
