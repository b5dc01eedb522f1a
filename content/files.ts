/** The files that make up a game's content. */
import { z } from "zod";
import { campaign } from "./schemas/campaign.ts";
import { characters } from "./schemas/characters.ts";
import { economy, manifest } from "./schemas/economy.ts";
import { goblins } from "./schemas/goblins.ts";
import { guide } from "./schemas/guide.ts";
import { land } from "./schemas/land.ts";
import { relics } from "./schemas/relics.ts";
import { structures } from "./schemas/structures.ts";
import { waves } from "./schemas/waves.ts";

/** Each key is a file's name without ".json". */
export const contentSchema = z.object({
  manifest,
  campaign: campaign.optional(),
  characters,
  economy,
  goblins,
  guide,
  land,
  relics: relics.optional(),
  structures,
  waves,
});

/** Content that has passed `checkContent`. */
export type Content = z.infer<typeof contentSchema>;

/** Parsed JSON by file name, such as "goblins.json". */
export type ContentFiles = Readonly<Record<string, unknown>>;

export const CONTENT_FILES: readonly string[] = Object.keys(contentSchema.shape).map(
  (part) => `${part}.json`,
);

/** The rest came after the first release, so a mod may lack them. */
export const REQUIRED_CONTENT_FILES: readonly string[] = Object.entries(contentSchema.shape)
  .filter(([, schema]) => !schema.safeParse(undefined).success)
  .map(([part]) => `${part}.json`);

/** A JSON Schema for each content file, by that file's name. Only `checkContent` checks references. */
export function contentJsonSchemas(): Record<string, object> {
  return Object.fromEntries(
    Object.entries(contentSchema.shape).map(([part, schema]) => [
      `${part}.json`,
      z.toJSONSchema(schema, { io: "input" }),
    ]),
  );
}
