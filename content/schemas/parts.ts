/** Pieces that several content files share. */
import { z } from "zod";

export const id = z
  .string()
  .regex(/^[A-Za-z][\w-]{0,39}$/, "expected a letter, then up to 39 letters, digits, _ or -")
  .describe("What commands, saves and other content call it.");

export const name = z.string().min(1).max(60).describe("What the player calls it.");
export const description = z.string().min(1).max(300).describe("A sentence or two for the player.");
export const namedFields = { id, name, description };

export const price = z.int().min(1).max(1_000_000).describe("In energy.");
export const hitPoints = z.number().min(1).max(1_000_000).describe("Hit points.");

export function percent(max: number, meaning: string): z.ZodNumber {
  return z.number().min(0).max(max).describe(meaning);
}

/** A content file: editors find its JSON Schema through `$schema`. */
export function contentFileSchema<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodObject<Shape & { $schema: z.ZodOptional<z.ZodString> }, z.core.$strict> {
  return z.strictObject({
    $schema: z.string().max(4096).optional().describe("Where editors find this file's JSON Schema."),
    ...shape,
  });
}

const amount = z.number().min(0.1).max(10_000);
const EFFECTS = ["damage", "slowPercent", "heal", "hastePercent", "mend", "empowerPercent"] as const;

const abilityFields = z.strictObject({
  cooldownTicks: z.int().min(1).max(12_000).describe("Ticks between uses; a tick is 50 ms."),
  rangeMeters: z
    .number()
    .min(0.5)
    .max(250)
    .optional()
    .describe("It is aimed at a foe within this range. Without one it is an aura round its bearer."),
  radiusMeters: z.number().min(0.5).max(64).optional().describe("It affects everyone this near the spot."),
  priority: z.enum(["nearest", "sappers", "dangerous"]).optional().describe("Whom it aims at first."),
  minTargets: z.int().min(1).max(100).optional().describe("It fires by itself only for this many."),
  maxTargets: z.int().min(1).max(1000).optional().describe("It affects at most this many goblins."),
  melee: z.boolean().optional().describe("It does not reach through walls, buildings or blocked ground."),
  damage: amount.optional().describe("Hit points taken from each foe."),
  slowPercent: z.int().min(1).max(90).optional().describe("Speed taken from foes."),
  heal: amount.optional().describe("Hit points given to living friends."),
  hastePercent: z.int().min(1).max(100).optional().describe("Speed given to friends."),
  mend: amount.optional().describe("Hit points given to standing structures not lately hit."),
  empowerPercent: z.int().min(1).max(200).optional().describe("Damage added to friends."),
  durationTicks: z.int().min(1).max(255).optional().describe("How long slow, haste and empower last."),
});

export const ability = abilityFields
  .refine((it) => EFFECTS.some((effect) => it[effect]), `expected one or more of ${EFFECTS.join(", ")}`)
  .refine((it) => it.rangeMeters ?? it.radiusMeters, "expected rangeMeters, radiusMeters or both")
  .refine((it) => it.durationTicks ?? !(it.slowPercent ?? it.hastePercent ?? it.empowerPercent), {
    path: ["durationTicks"],
    message: "expected a duration for its slow, haste or empower",
  });

export const attack = ability.refine((it) => it.rangeMeters && it.damage, "expected rangeMeters and damage");

export type Ability = z.infer<typeof ability>;
