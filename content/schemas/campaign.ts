import { z } from "zod";
import { boundedList } from "../bounded-schemas.ts";
import { modifiers } from "./modifiers.ts";
import { contentFileSchema, description, id, name, namedFields, percent } from "./shared-fields.ts";
import { arcs, goblinCount, mix, rewardPercent, targetPolicyId } from "./waves.ts";

export const DIFFICULTIES = ["gentle", "standard", "deluge"] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

const MAX_TIDES = 32;

export const campMeters = z.int().min(8).max(128);
export const cohorts = z.int().min(1).max(64);

const difficulty = z.strictObject({
  name,
  description,
  sizePercent: percent(1000, "Scales the size of ordinary waves.").min(1),
  tideSizes: boundedList(goblinCount, 1, MAX_TIDES).describe("The goblins in each Tide, its boss included."),
  rewardPercent: percent(1000, "Scales the reward of every wave.").min(10),
  scorePercent: percent(1000, "Scales the score."),
});

const tide = z.strictObject({
  ...namedFields,
  boss: id.optional().describe("An id in goblins.json. One of it leads the Tide."),
  campMeters: campMeters.describe("From one camp to the next."),
  cohorts: cohorts
    .optional()
    .describe(
      "Its leaders stand together in this many cohorts, each farther out than the last. Without it they are spread evenly.",
    ),
  rewardPercent,
  formations: boundedList(arcs, 1, 16).describe("The seed picks one of these lists of arcs."),
  targetPolicy: targetPolicyId,
  mix,
});

const omen = z.strictObject({
  ...namedFields,
  scorePercent: percent(1000, "Scales the score."),
  sizePercent: percent(1000, "Scales the size of every wave but an exact one.").min(1).default(100),
  rewardPercent: percent(1000, "Scales the reward of every wave.").min(10).default(100),
  modifiers: modifiers.default([]),
});

const tribe = z.strictObject({
  ...namedFields,
  favors: boundedList(
    z.strictObject({
      template: id.describe("An id in goblins.json."),
      weightPercent: percent(1000, "Scales its weight in every mix that has it.").min(1),
    }),
    0,
    64,
  ).default([]),
  modifiers: modifiers.default([]),
});

const points = (meaning: string): z.ZodNumber => z.int().min(0).max(10_000).describe(meaning);

export const campaign = contentFileSchema({
  difficulties: z.record(z.enum(DIFFICULTIES), difficulty).describe("One for each of the three."),
  tideEveryWaves: z.int().min(2).max(100).describe("Each wave whose number is a multiple of this is a Tide."),
  tides: boundedList(tide, 1, MAX_TIDES).describe(
    "In order. The last then comes again, larger each time, under each boss in turn.",
  ),
  omens: boundedList(omen, 0, 16).describe("What a player may take on as a run begins."),
  tribes: boundedList(tribe, 0, 64).describe("The seed picks one."),
  march: z
    .strictObject({
      afterTicks: z.int().min(0).max(1200).describe("From the horn."),
      speed: z.literal([1, 2, 4, 8, 16]).describe("Ticks a heartbeat."),
    })
    .describe("The game runs at least this fast until a wave reaches the defences."),
  score: z
    .strictObject({
      perClear: points("For clearing it."),
      perZoneHeld: points("For each owned zone that was not looted."),
      endgateHealth: points("For an unharmed Endgate, and less in proportion."),
      firstTry: points("For clearing it without a loss."),
    })
    .describe("The points for each wave up to the final one. They are multiplied by the wave's number."),
});

export type Campaign = z.infer<typeof campaign>;
export type Omen = z.infer<typeof omen>;
export type Tribe = z.infer<typeof tribe>;
export type Tide = z.infer<typeof tide>;
