import { z } from "zod";
import { boundedList } from "../bounded-schemas.ts";
import { description, contentFileSchema, id, name, namedFields, percent } from "./shared-fields.ts";

export const MAX_WAVE_NUMBER = 10_000;

const waveNumber = z.int().min(1).max(MAX_WAVE_NUMBER);

const targetPolicy = z.strictObject({
  id,
  description,
  heroLurePercent: percent(400, "Scales how far goblins notice characters.").default(100),
  towerLurePercent: percent(400, "Scales how far they notice towers.").default(100),
  detourPercent: percent(400, "Scales how far they will go round a structure.").default(100),
  seekPercent: percent(400, "Scales how far they will go for the structures they seek.").default(100),
  wallDamagePercent: percent(400, "Scales their damage on walls and gates; 100 unless given.")
    .min(1)
    .optional(),
});

const arc = z.strictObject({
  turn: z.int().min(0).max(3).describe("Sides clockwise from the one that the seed picks."),
  widthPercent: z.number().min(5).max(100).describe("Of that side of the perimeter."),
});

const script = z.strictObject({
  ...namedFields,
  fromWave: waveNumber.describe("The first wave it may be. It is picked there, ahead of older scripts."),
  untilWave: waveNumber.optional().describe("The last wave it may be."),
  everyWaves: waveNumber
    .optional()
    .describe("It is picked every so many waves after its first, and no other."),
  weight: z.int().min(1).max(1000).default(1).describe("Its chance against the others."),
  sizePercent: z.number().min(10).max(1000).describe("Of the wave's usual size."),
  rewardPercent: z.number().min(10).max(1000).describe("Of the wave's usual reward."),
  spawnTicks: z.int().min(1).max(6000).describe("How long the horde takes to enter, given room."),
  pulseTicks: z.int().min(1).max(1200).describe("Ticks between groups; 1 is a steady stream."),
  arcs: boundedList(arc, 1, 4).describe("At most one to a side."),
  shortApproach: z.boolean().default(false).describe("It comes by the side with the shortest march."),
  targetPolicy: id.describe("An id in `targetPolicies`."),
  mix: boundedList(
    z.strictObject({
      template: id.describe("An id in goblins.json."),
      weight: z.number().min(0.001).max(1000).describe("Its share. Each entry gets at least one body."),
      fromWave: waveNumber.default(1).describe("The first wave in which it joins the mix."),
    }),
    1,
    64,
  ),
});

export const waves = contentFileSchema({
  finalWave: waveNumber.describe("Clearing it wins. The waves then go on."),
  firstSize: z.int().min(1).max(1_000_000).describe("The usual size of wave 1."),
  sizeGrowth: z.number().min(1).max(2).describe("Each wave multiplies the usual size by this."),
  arcDepthMeters: z.int().min(4).max(64).describe("How far out from the perimeter an arc reaches."),
  sizeBands: boundedList(
    z.strictObject({
      name,
      from: z.int().min(1).max(1_000_000).describe("The smallest wave of that name."),
    }),
    1,
    20,
  ).describe("What unscouted waves are called, by rising size, the first from 1."),
  targetPolicies: boundedList(targetPolicy, 1, 64),
  scripts: boundedList(script, 1, 256),
});

export type WaveScript = z.infer<typeof script>;
export type TargetPolicy = z.infer<typeof targetPolicy>;
