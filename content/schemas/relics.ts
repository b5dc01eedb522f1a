import { z } from "zod";
import { boundedList } from "../bounded-schemas.ts";
import { modifiers } from "./modifiers.ts";
import { contentFileSchema, id, namedFields } from "./shared-fields.ts";

const waveNumber = z.int().min(1).max(10_000);

const relic = z.strictObject({
  ...namedFields,
  school: id.describe("An offer mixes schools, and leans to those that the player holds."),
  modifiers,
});

export const relics = contentFileSchema({
  afterWaves: boundedList(waveNumber, 0, 256).describe("Clearing each of these earns a pick."),
  everyWaves: waveNumber.optional().describe("So does clearing each multiple of this."),
  choices: z.int().min(1).max(5).describe("How many are offered for a pick."),
  relics: boundedList(relic, 1, 128),
});

export type Relic = z.infer<typeof relic>;
