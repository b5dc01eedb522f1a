import { z } from "zod";
import { boundedList } from "../bounded-schemas.ts";
import { characterLook } from "../looks.ts";
import { ability, attack, power } from "./abilities.ts";
import {
  contentFileSchema,
  description,
  hitPoints,
  name,
  namedFields,
  percent,
  price,
} from "./shared-fields.ts";

export const MAIN_HERO = "main";

/** Keeps to the starting zones. */
const offset = z.int().min(-47).max(47);

export const character = z.strictObject({
  ...namedFields,
  unlockPrice: price.optional().describe("Without one, the character is unlocked from the start."),
  revivePrice: price.describe("For raising the character once downed."),
  maxHp: hitPoints,
  metersPerSecond: z.number().min(1).max(40).describe("Walking speed."),
  armorPercent: percent(90, "The share of damage that the character ignores."),
  post: z
    .strictObject({ x: offset.describe("Eastward."), y: offset.describe("Southward.") })
    .describe("Where the character first stands, in metres from the Endgate's centre."),
  attack,
  special: z.strictObject({ name, description, ability }),
  power: z
    .strictObject({ name, description, ability: power })
    .optional()
    .describe("The player aims it; it never fires by itself."),
  look: characterLook,
});

const track = z.strictObject({
  name,
  description,
  percentPerLevel: percent(500, "What each level adds; for armor, in percentage points."),
  prices: boundedList(price, 1, 20).describe("One for each level."),
});

const tracks = z.strictObject({
  maxHp: track,
  damage: track,
  cadence: track,
  range: track,
  moveSpeed: track,
  armor: track,
  targetPriority: z.strictObject({
    name,
    description,
    prices: boundedList(price, 2, 2).describe("For sappers first, then for the most dangerous."),
  }),
  specialCooldown: track,
  reviveCost: track,
});

export const TRACKS = tracks.keyof().options;

export const characters = contentFileSchema({
  roster: boundedList(character, 1, 16).describe(`It must hold "${MAIN_HERO}".`),
  tracks,
  mainDownedPenalty: z.strictObject({
    objectiveDamagePercent: z.int().min(100).max(400).describe("The horde's damage to the Endgate."),
    lurePercent: z.int().min(0).max(100).describe("What is left of its interest in other targets."),
  }),
});

export type HeroKind = z.infer<typeof character>;
export type Track = (typeof TRACKS)[number];
