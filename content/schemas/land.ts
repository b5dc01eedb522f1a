import { z } from "zod";
import { boundedList } from "../bounded-schemas.ts";
import { contentFileSchema, name, namedFields, percent, price } from "./shared-fields.ts";

/** Zones on each side of the Endgate's, at most. */
export const LARGEST_ENVELOPE = { radiusX: 7, radiusY: 5 } as const;

const trait = z.strictObject({
  ...namedFields,
  chancePercent: percent(100, "The share of zones that have it. The starting zones have no traits."),
  energyPerWave: z.int().min(0).max(100_000).default(0).describe("Paid for each cleared wave."),
  rangePercent: percent(200, "Added to the range of towers and buildings in the zone.").default(0),
  damagePercent: percent(500, "Added to their damage.").default(0),
  wallHpPercent: percent(500, "Added to the hit points of walls in the zone.").default(0),
});

const envelopeStep = z.strictObject({
  purchases: z.int().min(0).max(156).describe("It applies from this many purchases on."),
  radiusX: z.int().min(2).max(LARGEST_ENVELOPE.radiusX).describe("Zones east and west of the Endgate's."),
  radiusY: z.int().min(2).max(LARGEST_ENVELOPE.radiusY).describe("Zones north and south of the Endgate's."),
});

export const TERRAIN_KINDS = ["meadow", "brush", "marsh", "rock", "water", "forest"] as const;

const meters = (min: number, max: number, meaning: string): z.ZodNumber =>
  z.number().min(min).max(max).describe(meaning);

const landform = z.strictObject({
  ...namedFields,
  terrain: z.enum(TERRAIN_KINDS).describe("What it is made of."),
  edge: z.enum(TERRAIN_KINDS).describe("What lies along both its sides."),
  edgeMeters: meters(0, 40, "How wide that is."),
  distanceMeters: meters(60, 200, "From the Endgate to its middle. It never covers the starting land."),
  lengthMeters: meters(40, 2000, "It narrows toward both ends."),
  widthMeters: meters(8, 120, "At its middle."),
  curvePercent: percent(100, "0 runs straight past the village, and 100 curves round it."),
  meanderMeters: meters(0, 40, "How far it strays from that line."),
  mirrored: z.boolean().optional().describe("Whether a second one lies across the village from it."),
  crossings: z
    .strictObject({
      name: name.optional().describe('What the map calls each, such as "Ford".'),
      everyMeters: meters(40, 1000, "From one to the next."),
      widthMeters: meters(8, 80, "Of each."),
      terrain: z.enum(["meadow", "brush", "marsh"]).describe("What is underfoot between its banks."),
    })
    .optional()
    .describe("Open ways through it, such as fords or passes."),
});

const cover = percent(25, "The share of the map that it covers, before the village's clearing is made.");
const slowness = z.int().min(1).max(8).describe("Crossing it takes this many times as long as meadow.");

export const land = contentFileSchema({
  zonePrice: price.describe("Of the first zone bought."),
  zonePriceGrowth: z.number().min(1).max(2).describe("Each purchase multiplies the price by this."),
  envelope: boundedList(envelopeStep, 1, 20).describe("Growing steps, the first at 0 purchases."),
  perimeterGapMeters: z
    .int()
    .min(40)
    .max(80)
    .describe("From the envelope to the spawn perimeter, at first; each purchase adds 1 m."),
  traits: boundedList(trait, 0, 16),
  landforms: boundedList(landform, 0, 32)
    .optional()
    .describe("A seed picks one, and lays it on some side of the village."),
  plain: z
    .strictObject({
      radiusMeters: meters(190, 1000, "Woods, lakes and crags thin out from here inward."),
      coverPercent: percent(100, "Scales how many of them the whole map has."),
    })
    .optional()
    .describe("Open land round the village, on which a great horde keeps a broad front."),
  terrain: z.strictObject({
    waterPercent: cover,
    rockPercent: cover,
    forestPercent: cover,
    marshPercent: cover,
    brushPercent: cover,
    boulders: z.int().min(0).max(1000).describe("Lone rocks strewn over the map."),
    brushCost: slowness,
    marshCost: slowness,
  }),
});

export type LandformKind = z.infer<typeof landform>;
export type Plain = NonNullable<z.infer<typeof land>["plain"]>;
export type Trait = z.infer<typeof trait>;
export type TerrainSettings = z.infer<typeof land>["terrain"];
