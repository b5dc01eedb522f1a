/** How a relic, an omen or a tribe changes the rest of the content. */
import { z } from "zod";
import { boundedList, boundedRecord } from "../bounded-schemas.ts";
import { DAMAGE_KINDS, DEFENDER_ROLES, reactionBurst } from "./abilities.ts";
import { id } from "./shared-fields.ts";

export const MODIFIER_TARGETS = [
  "goblins",
  "goblinResistances",
  "goblinStrikes",
  "structures",
  "structureAbilities",
  "walls",
  "traps",
  "trapAbilities",
  "heroes",
  "heroAttacks",
  "heroSpecials",
  "heroPowers",
  "fire",
  "crush",
  "morale",
  "economy",
] as const;

const CONDITIONS = ["burning", "slowed", "poisoned", "oiled", "reeling", "leader", "flying"] as const;
const TRIGGERS = ["attack", "hit", "kill", "struck", "fall"] as const;

const someOf = <const Words extends readonly string[]>(words: Words): z.ZodType<Words[number][]> =>
  boundedList(z.enum(words), 1, words.length);

/** The fields that mean something only on some triggers. */
const TRIGGERS_OF_FIELD: Record<string, readonly string[]> = {
  damageKinds: ["attack", "hit", "kill"],
  conditions: ["hit", "kill"],
  chains: ["hit", "kill"],
  throughFire: ["attack"],
  damagePercent: ["hit"],
};

const reaction = z
  .strictObject({
    on: z
      .enum(TRIGGERS)
      .describe("A defender's attack lands, a goblin is hit or killed, or a defender is struck or falls."),
    roles: someOf(DEFENDER_ROLES).optional().describe("The defenders that count; all unless given."),
    damageKinds: someOf(DAMAGE_KINDS).optional().describe("The damage that counts; all unless given."),
    conditions: someOf(CONDITIONS)
      .optional()
      .describe("The goblin must be one of these. Reeling is thrown or routed."),
    throughFire: z.boolean().optional().describe("The attack must pass over burning goblins or ground."),
    chains: z.boolean().optional().describe("The hits and kills of bursts count too."),
    damagePercent: z.int().min(1).max(1000).optional().describe("Added to the hit's damage."),
    burst: reactionBurst.optional().describe("What lands on the spot, credited to the defender."),
    chancePercent: z.int().min(1).max(100).optional().describe("Of a burst; 100 unless given."),
    burstsPerSecond: z.int().min(1).max(200).optional().describe("The most in a second; 20 unless given."),
    bursts: z.int().min(1).max(8).optional().describe("How many each time; 1 unless given."),
    scatterMeters: z.number().min(0).max(24).optional().describe("Each lands up to this far from the spot."),
    atDefender: z.boolean().optional().describe("The spot is the defender's, not the goblin's."),
  })
  .refine((it) => it.burst ?? it.damagePercent, "expected burst, damagePercent or both")
  .superRefine((it, context) => {
    for (const [key, triggers] of Object.entries(TRIGGERS_OF_FIELD)) {
      if (key in it && !triggers.includes(it.on))
        context.addIssue({
          code: "custom",
          path: [key],
          message: `expected it only on ${triggers.join(", ")}`,
        });
    }
  });

const byField = <Value>(
  value: z.ZodType<Value>,
  meaning: string,
): z.ZodOptional<z.ZodType<Record<string, Value>>> =>
  boundedRecord(z.string().max(40), value, 16).optional().describe(meaning);

const modifier = z
  .strictObject({
    target: z.enum([...MODIFIER_TARGETS, "reactions"]).describe("What it changes."),
    ids: boundedList(id, 1, 64).optional().describe("Only these goblins, kinds, forks or heroes."),
    damageKind: z.enum(DAMAGE_KINDS).optional().describe("Only the abilities with this kind of damage."),
    grant: byField(z.unknown(), "By field, a value for those that lack it."),
    set: byField(z.unknown(), "By field, a value that replaces theirs."),
    add: byField(z.number().min(-1_000_000).max(1_000_000), "By field, what is added where it has a value."),
    percent: byField(z.number().min(-100).max(10_000), "By field, the percentage added; -50 halves it."),
    reaction: reaction.optional().describe("For the target `reactions`: a rule that it switches on."),
  })
  .refine(
    ({ target, reaction, ...rest }) => target !== "reactions" || (reaction && Object.keys(rest).length === 0),
    "expected a reaction and nothing else, for this target",
  )
  .refine(
    (it) => it.target === "reactions" || (!it.reaction && (it.grant ?? it.set ?? it.add ?? it.percent)),
    "expected one or more of grant, set, add and percent, and no reaction",
  );

/** `checkContent` finds every field of this name, and checks it against the content that it changes. */
export const modifiers = boundedList(modifier, 0, 16).describe("What it changes, in order.");

export type Modifier = z.infer<typeof modifier>;
export type ModifierTarget = (typeof MODIFIER_TARGETS)[number];
export type Reaction = z.infer<typeof reaction>;
