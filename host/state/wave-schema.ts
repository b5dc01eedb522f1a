/** All that there is to know about one wave. A run keeps it for a retry. */
import { z } from "zod";
import { boundedList } from "../../content/bounded-schemas.ts";
import { campMeters, cohorts } from "../../content/schemas/campaign.ts";
import { SIDES } from "../../content/schemas/waves.ts";
import type { DeepReadonly } from "../common/plain-data.ts";
import {
  MAX_CONTENT_ENTRIES,
  countSchema,
  idSchema,
  ordinalSchema,
  seedSchema,
  shareSchema,
} from "../common/schemas.ts";
import type { Rect } from "../engine/specs.ts";
import { MAP } from "../map/dimensions.ts";

export const MAX_ARC_DEPTH_METERS = MAP.width / 2;

const arcSchema = z
  .strictObject({
    side: z.enum(SIDES),
    /** Shares of the side, from its west or north end. */
    from: shareSchema,
    to: shareSchema,
    /** Outward from the perimeter. */
    depthMeters: z.int().min(4).max(MAX_ARC_DEPTH_METERS),
  })
  .refine(({ from, to }) => to - from >= 0.01, "expected it to span some of its side");

export const waveSchema = z.strictObject({
  scriptId: idSchema,
  targetPolicy: idSchema,
  mix: boundedList(z.strictObject({ templateId: idSchema, count: ordinalSchema }), 1, MAX_CONTENT_ENTRIES),
  cadence: z.strictObject({ bodies: ordinalSchema, everyTicks: z.int().min(1).max(12_000) }),
  /** At most one to a side. */
  arcs: boundedList(arcSchema, 1, SIDES.length),
  /** Energy for a clear, before bonuses. */
  reward: countSchema,
  /** Seeds the core's random stream. */
  streamSeed: seedSchema,
  /** It is a drill. */
  practice: z.boolean(),
  /** Set for a Tide, which stands in camps as the horn sounds. Its boss is in the mix too. */
  tide: z.strictObject({ boss: idSchema.nullable(), campMeters, cohorts: cohorts.optional() }).nullable(),
});

export type Wave = DeepReadonly<z.infer<typeof waveSchema>>;
export type Arc = Wave["arcs"][number];
export type Side = Arc["side"];

/** A stretch of the perimeter where goblins enter. */
export interface SpawnArc extends Rect {
  side: Side;
}
