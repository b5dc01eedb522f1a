import { z } from "zod";
import { boundedList } from "../bounded-schemas.ts";
import { goblinLook } from "../looks.ts";
import { DAMAGE_KINDS, DEFENDER_ROLES, deathBurst, goblinAbility, goblinAttack } from "./abilities.ts";
import { crush, fire, morale } from "./horde-rules.ts";
import { contentFileSchema, description, id, namedFields } from "./shared-fields.ts";

const hostileMovement = z.strictObject({
  id,
  breakMetersPerHp: z
    .number()
    .min(0)
    .max(100)
    .describe("The detour that one hit point of a structure is worth."),
  seeks: boundedList(z.enum(["building", "tower"]), 0, 2)
    .prefault([])
    .describe("Structures that are goals besides the Endgate."),
  seekMeters: z.number().min(0).max(400).default(0).describe("How much farther such a goal may be."),
});

const hostileBehavior = z.strictObject({
  id,
  heroLureMeters: z.number().min(0).max(16).describe("It turns on a character this near."),
  towerLureMeters: z.number().min(0).max(16).describe("It turns on a tower this near."),
  leashMeters: z.number().min(0).max(60).describe("How far it chases before it ignores every lure."),
  patienceTicks: z.int().min(1).max(250).describe("Held up this long beside a structure, it attacks it."),
  attacksOnSight: boundedList(z.enum(["wall", "gate", "tower", "building"]), 0, 4)
    .prefault([])
    .describe(
      "Structures that it stops for when it is beside one; a wall or gate only if it is a short cut.",
    ),
});

export const resistance = z.int().min(-400).max(100);

export const archetype = z.strictObject({
  ...namedFields,
  fears: description.optional().describe("What beats it, in a few words for the player."),
  targetPolicy: description.describe("What it goes for, in words."),
  hp: z.number().min(1).max(30_000).describe("Hit points."),
  metersPerSecond: z.number().min(0.5).max(8).describe("Its speed over meadow."),
  movement: id.describe("Its HostileMovement policy: an id in `movements`."),
  behavior: id.describe("Its HostileBehavior policy: an id in `behaviors`."),
  strike: goblinAttack,
  wallDamagePercent: z
    .int()
    .min(10)
    .max(2000)
    .default(100)
    .describe("Its damage on walls and gates. Above 100 it counts as a sapper."),
  aura: goblinAbility.optional().describe("An ability that it uses besides its strike."),
  shot: goblinAttack
    .refine((it) => (it.rangeMeters ?? 0) <= 64, { path: ["rangeMeters"], message: "expected at most 64" })
    .optional()
    .describe("It shoots over walls at towers and heroes, and stands to do so while its leash lasts."),
  onDeath: deathBurst.optional().describe("What lands on the goblins round it when it is killed."),
  mass: z
    .number()
    .min(0)
    .max(100)
    .optional()
    .describe("What it adds to a pile, and how hard it is to throw; 1 unless given."),
  resistances: z
    .partialRecord(z.enum(DAMAGE_KINDS), resistance)
    .optional()
    .describe("By kind of damage, the percentage that it ignores. Below 0 it takes more."),
  armor: z
    .partialRecord(z.enum(DEFENDER_ROLES), z.int().min(-400).max(90))
    .optional()
    .describe(
      "By who deals it, the percentage of damage that it ignores. Below 0 it takes more. A power goes through.",
    ),
  charms: z
    .int()
    .min(1)
    .max(8)
    .optional()
    .describe(
      "They are spaced evenly down its hit points, from the top. Only a power's damage or fire wounds it past one, and each use of a power breaks one charm of one goblin.",
    ),
  flies: z
    .boolean()
    .optional()
    .describe("It goes straight over everything, out of reach of melee and traps."),
  diesOnStrike: z.boolean().optional().describe("Its first strike kills it."),
  explosive: z.boolean().optional().describe("Any blast that reaches it kills it."),
  leader: z
    .boolean()
    .optional()
    .describe(
      "It is never routed, and the wave flees only when its kind is all but dead. A Tide may muster such goblins in `cohorts`.",
    ),
  boss: z
    .boolean()
    .optional()
    .describe("The player is shown its place and hit points. A wave should hold one."),
  look: goblinLook,
});

export const goblins = contentFileSchema({
  movements: boundedList(hostileMovement, 1, 8).describe(
    "The cost fields that goblins follow. The first is the ordinary one.",
  ),
  behaviors: boundedList(hostileBehavior, 1, 64).describe("What goblins stop to attack."),
  templates: boundedList(archetype, 1, 64).describe("A template's place in this list is its archetype."),
  crush: crush.optional(),
  fire: fire.optional(),
  morale: morale.optional(),
  fanOut: z
    .boolean()
    .optional()
    .describe(
      "In the open, goblins bear aside from thick crowds, so that a vast horde flows wide round corners.",
    ),
});

export type Archetype = z.infer<typeof archetype>;
