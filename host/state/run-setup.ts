/** What is chosen as a run begins, and never changes. */
import { z } from "zod";
import { boundedList } from "../../content/bounded-schemas.ts";
import { DIFFICULTIES } from "../../content/schemas/campaign.ts";
import type { DeepReadonly } from "../common/plain-data.ts";
import { idSchema, MAX_CONTENT_ENTRIES, seedSchema } from "../common/schemas.ts";

export const runSetupSchema = z.strictObject({
  seed: seedSchema,
  difficulty: z.enum(DIFFICULTIES),
  omens: boundedList(idSchema, 0, MAX_CONTENT_ENTRIES),
});

export type RunSetup = DeepReadonly<z.infer<typeof runSetupSchema>>;

export const DEFAULT_DIFFICULTY = "standard";

/** A date such as "2026-12-31" gives the seed 20261231. */
export function seedOfDay(day: string): number {
  return Number(day.replaceAll("-", ""));
}
