/** The land that a run owns, and what stands on it. */
import { z } from "zod";
import { boundedList } from "../../content/bounded-schemas.ts";
import { LIMITS } from "../common/limits.ts";
import type { DeepReadonly } from "../common/plain-data.ts";
import {
  cellSchema,
  countSchema,
  idSchema,
  MAX_CONTENT_ENTRIES,
  ordinalSchema,
  rotationSchema,
  shareSchema,
} from "../common/schemas.ts";
import { ALL_ZONES } from "../map/dimensions.ts";

/** No content gives more slots. */
export const MAX_BUILDINGS = 2700;

/** What walls, towers, buildings and traps share. A trap has one tier, and takes no damage. */
const structure = z.strictObject({
  tier: ordinalSchema,
  /** The share of its hit points lost; 1 is a ruin. */
  damage: shareSchema,
  /** What it cost in this planning phase. */
  paid: countSchema,
});

const id = z.string().regex(/^building:[1-9]\d{0,11}$/, 'expected an id such as "building:7"');
const wall = cellSchema.extend({ gate: z.boolean(), ...structure.shape });
const tower = z.strictObject({
  id,
  kind: idSchema,
  /** The branch chosen for its last tier. */
  fork: idSchema.optional(),
  ...cellSchema.shape,
  ...structure.shape,
});
const building = z.strictObject({
  id,
  kind: idSchema,
  slotId: idSchema,
  rotation: rotationSchema,
  ...structure.shape,
});
const trap = z.strictObject({ kind: idSchema, ...cellSchema.shape, ...structure.shape });

export const villageSchema = z.strictObject({
  /** In the order bought. */
  zones: boundedList(z.strictObject({ zoneX: z.int(), zoneY: z.int() }), 0, ALL_ZONES.length),
  walls: boundedList(wall, 0, LIMITS.wallCells),
  towers: boundedList(tower, 0, LIMITS.towers),
  buildings: boundedList(building, 0, MAX_BUILDINGS),
  traps: boundedList(trap, 0, LIMITS.traps),
  upgrades: boundedList(z.strictObject({ id: idSchema, level: ordinalSchema }), 0, MAX_CONTENT_ENTRIES),
});

export type Village = DeepReadonly<z.infer<typeof villageSchema>>;
export type StructureState = Readonly<z.infer<typeof structure>>;
export type Wall = Village["walls"][number];
export type Tower = Village["towers"][number];
export type Building = Village["buildings"][number];
export type Trap = Village["traps"][number];
export type Rotation = Building["rotation"];
