/** What goblins do as a mass. Content that leaves one of these out plays without it. */
import { z } from "zod";

export const crush = z
  .strictObject({
    damagePerSecond: z
      .number()
      .min(0.01)
      .max(1000)
      .describe("For each unit of a pile's mass, beyond the two allowances."),
    packedMass: z
      .number()
      .min(0.01)
      .max(1000)
      .describe("A 2 m tile that holds this much mass is part of a pile."),
    harmlessMass: z
      .number()
      .min(0)
      .max(1_000_000)
      .describe("Taken off every pile, so that a small group exerts none."),
    massPerCell: z.number().min(0).max(1000).describe("Taken off for each cell that the pile presses on."),
    passPercent: z
      .int()
      .min(0)
      .max(90)
      .describe("The share of its load that a cell hands to the one behind it."),
    strainTicks: z
      .int()
      .min(1)
      .max(12_000)
      .describe("A structure that would fall within this long shows full strain."),
    leastTicks: z
      .int()
      .min(1)
      .max(12_000)
      .optional()
      .describe("It takes at least this long to fell a whole structure. The rest of the load passes on."),
    leastObjectiveTicks: z.int().min(1).max(12_000).optional().describe("The same for the Endgate."),
  })
  .describe("A pile bears on what it presses against, with its whole mass.");

export const fire = z
  .strictObject({
    spreadMeters: z.number().min(0.5).max(4).describe("How far it leaps."),
    packedNeighbors: z
      .int()
      .min(1)
      .max(100)
      .describe("It leaps only from a goblin with this many others that near."),
    chancePercent: z.int().min(1).max(100).describe("For each of them to catch, every 4 ticks."),
    keepPercent: z.int().min(1).max(99).describe("The heat that is left after a leap."),
    leastBurnPerSecond: z
      .number()
      .min(0.1)
      .max(10_000)
      .describe("A fire that would burn for less than this does not leap, so a hotter one runs farther."),
    oiledHeatPercent: z.int().min(100).max(250).describe("The heat at which an oiled goblin catches."),
  })
  .describe("Fire leaps between packed goblins. Without this it burns only those that it was set on.");

export const morale = z
  .strictObject({
    fleePercent: z
      .int()
      .min(0)
      .max(50)
      .describe("With this share left, of the wave and of each kind of leader, they flee."),
    fleeTicks: z.int().min(1).max(1000).describe("How long they run before they are gone."),
    maxFleeing: z
      .int()
      .min(1)
      .max(1_000_000)
      .optional()
      .describe("They stay while more than this many are left."),
  })
  .describe("The last of a wave give up.");
