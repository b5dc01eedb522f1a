/** All that towers, buildings, traps, heroes and goblins do is an ability: when and where it lands, and its effects. */
import { z } from "zod";

export const DAMAGE_KINDS = ["plain", "piercing", "blast", "fire", "frost"] as const;
/** Whoever can be credited with a blow. Relics let walls, gates and the Endgate deal them. */
export const DEFENDER_ROLES = ["hero", "tower", "building", "trap", "wall", "gate", "objective"] as const;

/** What the core takes for a field that is left out. */
export const ABILITY_DEFAULTS = { burnTicks: 80, poisonTicks: 80, pulseTicks: 10, minTargets: 1 };

const amount = z.number().min(0.1).max(10_000);
const effectTicks = z.int().min(1).max(1000);
const radius = z.number().min(0.5).max(64).describe("It affects everyone this near the spot.");

const effects = {
  damage: amount.optional().describe("Hit points taken from each foe."),
  slowPercent: z.int().min(1).max(90).optional().describe("Speed taken from foes."),
  heal: amount.optional().describe("Hit points given to living friends."),
  hastePercent: z.int().min(1).max(100).optional().describe("Speed given to friends."),
  mend: amount.optional().describe("Hit points given to standing structures not lately hit."),
  empowerPercent: z
    .int()
    .min(1)
    .max(200)
    .optional()
    .describe("Added to friends' damage, and to the heat of the fires that they light, up to 150 of it."),
  coverPercent: z
    .int()
    .min(1)
    .max(90)
    .optional()
    .describe("In a goblin's aura: friends take this much less of its damageKind."),
  burnPerSecond: amount.optional().describe("Sets goblins alight, for this much fire damage a second."),
  poisonPerSecond: amount.optional().describe("Damage a second to goblins, which never spreads."),
  oilTicks: effectTicks
    .optional()
    .describe("Coats goblins for this long, so that they always catch fire, and burn hotter."),
  knockbackMeters: z
    .number()
    .min(0.5)
    .max(16)
    .optional()
    .describe("Throws goblins back; heavy ones less far."),
  routTicks: effectTicks.optional().describe("Goblins other than leaders run back for this long."),
};

const landing = z.strictObject({
  radiusMeters: radius.optional(),
  maxTargets: z.int().min(1).max(1000).optional().describe("It affects at most this many goblins."),
  melee: z
    .boolean()
    .optional()
    .describe("It does not reach through walls, buildings or blocked ground, nor fliers."),
  groundOnly: z.boolean().optional().describe("It misses fliers."),
  delayTicks: z.int().min(1).max(255).optional().describe("It lands this much later, as after a fuse."),
  lingerTicks: z
    .int()
    .min(1)
    .max(12_000)
    .optional()
    .describe("It stays on the ground this long, and lands again and again."),
  pulseTicks: effectTicks.optional().describe("Ticks between those landings; 10 unless given."),
  ...effects,
  damageKind: z
    .enum(DAMAGE_KINDS)
    .optional()
    .describe("What goblins resist it as; plain unless given. Fire and blasts set off traps."),
  durationTicks: z.int().min(1).max(255).optional().describe("How long slow, haste, empower and cover last."),
  burnTicks: effectTicks.optional().describe("How long a goblin burns; 80 unless given."),
  poisonTicks: effectTicks.optional().describe("How long poison lasts; 80 unless given."),
});

export const MAX_COOLDOWN_TICKS = 12_000;

const cooldownTicks = z.int().min(1).max(MAX_COOLDOWN_TICKS).describe("Ticks between uses; a tick is 50 ms.");
const minTargets = z.int().min(1).max(100).optional().describe("It fires by itself only for this many.");
const range = z.number().min(0.5).max(250).optional();
const line = z
  .boolean()
  .optional()
  .describe("It hits all within radiusMeters of a line that is rangeMeters long.");

const powerEffects = {
  lure: z
    .boolean()
    .optional()
    .describe(
      "While it lingers, the goblins in its radius walk straight at the spot and strike what bars them. Leaders ignore it.",
    ),
  barrierHp: z
    .number()
    .min(1)
    .max(1_000_000)
    .optional()
    .describe("While it lingers, the free cells in its radius are a wall this strong."),
  raisePercent: z
    .int()
    .min(1)
    .max(100)
    .optional()
    .describe("Fallen walls in its radius stand again, with this share of their hit points."),
};

/** The rules that hold between the fields of any ability. */
function coherent<Fields extends z.infer<typeof landing> & { line?: boolean; rangeMeters?: number }>(
  schema: z.ZodType<Fields>,
  effectNames = Object.keys(effects),
): z.ZodType<Fields> {
  return schema
    .refine(
      (it) => effectNames.some((name) => it[name as keyof Fields]),
      `expected one or more of ${effectNames.join(", ")}`,
    )
    .refine(
      (it) =>
        it.durationTicks ?? !(it.slowPercent ?? it.hastePercent ?? it.empowerPercent ?? it.coverPercent),
      {
        path: ["durationTicks"],
        message: "expected a duration for its slow, haste, empower or cover",
      },
    )
    .refine((it) => it.radiusMeters ?? !(it.delayTicks ?? it.lingerTicks ?? it.line), {
      path: ["radiusMeters"],
      message: "expected a radius, since it is a line, or lands later or lingers",
    })
    .refine((it) => it.rangeMeters ?? !it.line, {
      path: ["rangeMeters"],
      message: "expected the length of its line",
    });
}

const abilityFields = z.strictObject({
  cooldownTicks,
  rangeMeters: range.describe(
    "It is aimed at a foe within this range. Without one it is an aura round its bearer.",
  ),
  priority: z.enum(["nearest", "sappers", "dangerous"]).optional().describe("Whom it aims at first."),
  minTargets,
  enoughTargets: z
    .int()
    .min(2)
    .max(1000)
    .optional()
    .describe(
      "Its splash goes for the thickest crowd if its usual target has fewer round it; 2 unless given.",
    ),
  line,
  ...landing.shape,
});

function reaching<Fields extends z.infer<typeof abilityFields>>(
  schema: z.ZodType<Fields>,
): z.ZodType<Fields> {
  return schema.refine(
    (it) => it.rangeMeters ?? it.radiusMeters,
    "expected rangeMeters, radiusMeters or both",
  );
}

function attacking<Fields extends z.infer<typeof abilityFields>>(
  schema: z.ZodType<Fields>,
): z.ZodType<Fields> {
  return schema.refine((it) => it.rangeMeters && it.damage, "expected rangeMeters and damage");
}

export const ability = reaching(coherent(abilityFields)).refine(
  (it) => !it.enoughTargets || (it.rangeMeters && it.radiusMeters && !it.line),
  { path: ["enoughTargets"], message: "expected none without a range and a splash" },
);
export const attack = attacking(ability);

const goblinEffects = {
  douse: z.boolean().optional().describe("Its friends stop burning, and lose their oil."),
  silenceTicks: effectTicks
    .optional()
    .describe("Towers and buildings do nothing for this long, even on a wall."),
  feed: amount.optional().describe("Hit points that it regains for each other goblin in its radius."),
};

/** A living goblin's abilities land at once on a spot, and leave no status, so these would do nothing. */
const NOT_FOR_GOBLINS = [
  "enoughTargets",
  "line",
  "delayTicks",
  "lingerTicks",
  "burnPerSecond",
  "poisonPerSecond",
  "oilTicks",
  "knockbackMeters",
  "routTicks",
] as const;

export const goblinAbility = reaching(
  coherent(abilityFields.extend(goblinEffects), Object.keys({ ...effects, ...goblinEffects })),
).superRefine((it, context) => {
  for (const key of NOT_FOR_GOBLINS.filter((key) => it[key]))
    context.addIssue({
      code: "custom",
      path: [key],
      message: "expected none, since it does nothing in a goblin's strike, shot or aura",
    });
});

export const goblinAttack = attacking(goblinAbility);

/** Without a radius it affects those on the trap's cell. */
export const trapStep = coherent(landing.extend({ cooldownTicks, minTargets }));

export const trapBurst = coherent(landing.extend({ cooldownTicks, radiusMeters: radius }));

export const deathBurst = coherent(
  landing.extend({
    radiusMeters: radius,
    harmsVillage: z.boolean().optional().describe("It hurts heroes and structures as well as goblins."),
  }),
);

export const reactionBurst = coherent(
  landing.extend({
    radiusMeters: z.number().min(0.5).max(24).describe("It affects everyone this near the spot."),
    lingerTicks: z.int().min(1).max(400).optional().describe("It stays on the ground this long."),
  }),
);

export const power = coherent(
  landing.omit({ maxTargets: true }).extend({
    cooldownTicks,
    rangeMeters: range.describe("How far from the hero it may be aimed; anywhere unless given."),
    radiusMeters: radius,
    line,
    ...powerEffects,
  }),
  Object.keys({ ...effects, ...powerEffects }),
)
  .refine((it) => it.lingerTicks ?? (!it.lure && !it.barrierHp), {
    path: ["lingerTicks"],
    message: "expected how long its lure or barrier lasts",
  })
  .refine((it) => !it.line || (!it.lure && !it.barrierHp && !it.raisePercent), {
    path: ["line"],
    message: "expected no line, since a lure, a barrier and raised wall are round a spot",
  })
  .refine((it) => (it.delayTicks ?? 0) + (it.lingerTicks ?? 0) <= it.cooldownTicks, {
    path: ["cooldownTicks"],
    message: "expected at least its delay and its lingering together",
  });

export type Ability = z.infer<typeof ability>;
export type Power = z.infer<typeof power>;
export type DamageKind = (typeof DAMAGE_KINDS)[number];
