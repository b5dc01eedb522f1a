import { z } from "zod";
import { contentFileSchema, hitPoints, name, namedFields, percent, price } from "./shared-fields.ts";

const upgrade = z.strictObject({
  ...namedFields,
  stat: z.enum(["objectiveHp", "wallHp", "towerDamage", "income"]).describe("What it raises, village-wide."),
  percentPerLevel: percent(500, "What each level adds."),
  prices: z.array(price).min(1).max(20).describe("One for each level."),
});

export const economy = contentFileSchema({
  startingEnergy: z.int().min(0).max(1_000_000_000).describe("What a fresh run has to spend."),
  endgateHp: hitPoints,
  firstReward: price.describe("For clearing wave 1."),
  rewardGrowth: z.number().min(1).max(2).describe("Each wave multiplies the reward by this."),
  failurePercent: percent(100, "The share of the reward that a first failure advances."),
  failureShrink: z.number().min(0).max(0.9).describe("Each further failure multiplies that by this."),
  failureCapPercent: percent(100, "The share of the reward that all advances may add up to."),
  repairPercent: percent(100, "Of the price, to repair a ruin; less for less damage."),
  salvagePercent: percent(100, "Of the price, returned for an undamaged structure of an earlier phase."),
  lootingGoblinSeconds: z
    .int()
    .min(1)
    .max(1_000_000)
    .optional()
    .describe("A zone is looted once goblins have spent this long in it, added up. None is unless given."),
  lootedReward: z
    .strictObject({
      percentPerZone: percent(100, "What each looted zone takes of the wave's reward."),
      mostPercent: percent(100, "What they take together, at most."),
      fullFromWave: z
        .int()
        .min(1)
        .max(1000)
        .optional()
        .describe("Earlier waves lose less, in proportion to their number. 1 unless given."),
    })
    .optional()
    .describe("Looters leave the reward alone unless this is given."),
  scoutingPrices: z.array(price).length(3).describe("For levels 1, 2 and 3."),
  upgrades: z.array(upgrade).max(32),
});

export const manifest = contentFileSchema({
  name: name.describe("Saves record it."),
  version: z.int().min(1).optional().describe("The version of the content format; 1 unless given."),
  partial: z
    .boolean()
    .optional()
    .describe("It holds only changes, even if it has every file that whole content needs."),
});

export type VillageUpgrade = z.infer<typeof upgrade>;
