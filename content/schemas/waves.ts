import { z } from "zod";
import { boundedList } from "../bounded-schemas.ts";
import { description, contentFileSchema, id, name, namedFields, percent } from "./shared-fields.ts";

export const MAX_WAVE_NUMBER = 10_000;
export const MAX_WAVE_SIZE = 1_000_000;

export const MAX_USUAL_ARC_DEPTH_METERS = 64;
/** Clockwise. */
export const SIDES = ["north", "east", "south", "west"] as const;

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

export const arcs = boundedList(arc, 1, 4).describe("At most one to a side.");
export const goblinCount = z.int().min(1).max(MAX_WAVE_SIZE);
export const rewardPercent = z.number().min(10).max(1000).describe("Of the wave's usual reward.");
export const targetPolicyId = id.describe("An id in `targetPolicies`.");

const template = id.describe("An id in goblins.json.");

export const mix = boundedList(
  z.strictObject({
    template,
    weight: z.number().min(0.001).max(1000).describe("Its share. Each entry gets at least one body."),
    fromWave: waveNumber.default(1).describe("The first wave in which it joins the mix."),
  }),
  1,
  64,
);

const marchFields = {
  spawnTicks: z.int().min(1).max(6000).describe("How long the horde takes to enter, given room."),
  pulseTicks: z.int().min(1).max(1200).describe("Ticks between groups; 1 is a steady stream."),
  arcs,
  targetPolicy: targetPolicyId,
};

const script = z.strictObject({
  ...namedFields,
  fromWave: waveNumber.describe(
    "The first wave it may be. Without `noRepeatWaves` it is picked there, ahead of older scripts.",
  ),
  untilWave: waveNumber.optional().describe("The last wave it may be."),
  everyWaves: waveNumber
    .optional()
    .describe("It is picked every so many waves after its first, and no other."),
  weight: z.int().min(1).max(1000).default(1).describe("Its chance against the others."),
  sizePercent: z.number().min(10).max(1000).describe("Of the wave's usual size."),
  rewardPercent,
  ...marchFields,
  shortApproach: z.boolean().default(false).describe("It comes by the side with the shortest march."),
  mix,
});

const exactWave = z.strictObject({
  ...namedFields,
  wave: waveNumber.describe("The wave that it is, in place of any script or Tide."),
  rewardPercent,
  ...marchFields,
  arcs: boundedList(
    z.strictObject({
      side: z.enum(SIDES).describe("Of the perimeter."),
      fromPercent: percent(95, "Along that side, from its west or north end."),
      toPercent: percent(100, "At least 5 more."),
    }),
    1,
    4,
  ).describe("At most one to a side."),
  mix: boundedList(z.strictObject({ template, count: goblinCount.describe("Exactly this many.") }), 1, 64),
});

export const waves = contentFileSchema({
  finalWave: waveNumber.describe("Clearing it wins. The waves then go on."),
  firstSize: goblinCount.describe("The usual size of wave 1."),
  sizeGrowth: z.number().min(1).max(2).describe("Each wave multiplies the usual size by this."),
  sizeGrowthEasing: z
    .number()
    .min(0.5)
    .max(1)
    .optional()
    .describe("Each wave multiplies the part of `sizeGrowth` above 1 by this; 1 unless given."),
  arcDepthMeters: z
    .int()
    .min(4)
    .max(MAX_USUAL_ARC_DEPTH_METERS)
    .describe("How far out from the perimeter an arc reaches."),
  arcDepthGrowth: z
    .number()
    .min(1)
    .max(2)
    .optional()
    .describe(`Each wave multiplies that by this, up to ${MAX_USUAL_ARC_DEPTH_METERS} m; 1 unless given.`),
  noRepeatWaves: z
    .int()
    .min(1)
    .max(25)
    .optional()
    .describe("In each block of this many waves, no script comes twice while another may be picked."),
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
  exactWaves: boundedList(exactWave, 0, 256)
    .optional()
    .describe("Waves that are the same on every seed and difficulty."),
  drill: z
    .strictObject({ ...namedFields, ...marchFields, mix })
    .optional()
    .describe("What a drill brings below full scouting; the first script unless given."),
});

export type WaveScript = z.infer<typeof script>;
export type ExactWave = z.infer<typeof exactWave>;
export type TargetPolicy = z.infer<typeof targetPolicy>;
