import { z } from "zod";
import { boundedList } from "../bounded-schemas.ts";
import { structureLook, trapLook } from "../looks.ts";
import { ability, trapBurst, trapStep } from "./abilities.ts";
import { contentFileSchema, description, hitPoints, id, name, namedFields, price } from "./shared-fields.ts";

export const ZONE_METERS = 32;
/** Slots and footprints keep this far inside a zone's edge, so that a border wall always fits. */
export const ZONE_MARGIN_METERS = 3;

const offset = z
  .int()
  .min(ZONE_MARGIN_METERS)
  .max(ZONE_METERS - ZONE_MARGIN_METERS)
  .describe("In metres from the zone's top left.");
const length = z
  .int()
  .min(2)
  .max(ZONE_METERS - 2 * ZONE_MARGIN_METERS)
  .describe("In metres, unturned.");

const slot = z
  .strictObject({
    id,
    slotClass: id.describe("Buildings of this class go in it."),
    x: offset,
    y: offset,
    width: length,
    height: length,
  })
  .refine(
    (it) => Math.max(it.x + it.width, it.y + it.height) <= ZONE_METERS - ZONE_MARGIN_METERS,
    `expected it to end ${ZONE_MARGIN_METERS} m inside the zone's edge`,
  );

export const tier = z.strictObject({
  price: price.describe("For this step alone."),
  maxHp: hitPoints,
  ability: ability.optional(),
  energyPerWave: z.int().min(1).max(1_000_000).optional().describe("Paid for each cleared wave it survives."),
});

const mostPerZone = z
  .int()
  .min(1)
  .max(1024)
  .optional()
  .describe("The village may have this many for each zone that it owns. Any number unless given.");

const fork = z.strictObject({
  ...namedFields,
  mostPerZone,
  ability: ability.optional().describe("In place of the tier's."),
});

const towerTier = tier.extend({
  forks: boundedList(fork, 2, 4)
    .optional()
    .describe(
      "On the last tier of two or more: what the player picks from. The first that can be had, unless one is named.",
    ),
});

const tower = z.strictObject({
  ...namedFields,
  goodAgainst: description.optional().describe("What to build it for, in a few words for the player."),
  look: structureLook,
  tiers: boundedList(towerTier, 1, 10),
  mostPerZone,
});

const building = tower.omit({ mostPerZone: true }).extend({
  tiers: boundedList(tier, 1, 10),
  repeatPercents: boundedList(z.int().min(1).max(100), 1, 10)
    .optional()
    .describe(
      "The income and rate of fire of the first built, the second and so on. The last holds for the rest.",
    ),
  slotClass: id.describe("The class of slot that it needs."),
  width: length,
  height: length,
});

export const trap = z
  .strictObject({
    ...namedFields,
    price: price.describe("For one cell."),
    charges: z
      .int()
      .min(1)
      .max(1_000_000)
      .optional()
      .describe("Its uses in each wave; endless unless given."),
    mostPerZone,
    spacingCells: z.int().min(1).max(16).optional().describe("A drag lays one in every so many cells."),
    onStep: trapStep.optional().describe("What it does, for one charge, when a goblin walks on it."),
    setOff: z
      .strictObject({
        by: boundedList(z.enum(["fire", "blast"]), 1, 2).describe("What sets it off."),
        charges: z.int().min(1).max(1_000_000).optional().describe("What that takes; all unless given."),
        ability: trapBurst,
      })
      .optional()
      .describe("What it does when fire or a blast reaches it."),
    look: trapLook,
  })
  .refine((it) => it.onStep ?? it.setOff, "expected onStep, setOff or both");

export const structures = contentFileSchema({
  slots: boundedList(slot, 1, 16).describe("The slots of every zone, in metres from its top left."),
  buildings: boundedList(building, 0, 64),
  towers: boundedList(tower, 1, 64).describe("The first is built when no kind is named."),
  traps: boundedList(trap, 0, 32).optional().describe("What can be laid on open ground."),
  wallTiers: boundedList(
    z.strictObject({ name, price: price.describe("For one cell and this step."), maxHp: hitPoints }),
    1,
    10,
  ),
  wallSupply: z
    .strictObject({
      cellsPerZone: z.int().min(1).max(1024).describe("The cells of wall that each owned zone supplies."),
      surcharge: price.describe("What each further cell costs on top of its price."),
    })
    .optional()
    .describe("Every cell of wall costs the same unless this is given."),
  gatePrice: price.describe("For turning a wall cell into a gate."),
});

export type TowerKind = z.infer<typeof tower>;
export type BuildingKind = z.infer<typeof building>;
export type TrapKind = z.infer<typeof trap>;
export type Tier = z.infer<typeof towerTier>;
export type Fork = z.infer<typeof fork>;
