/** Values that params and stored formats share. */
import { z } from "zod";
import { LIMITS } from "./limits.ts";

export const seedSchema = z.int().min(0).max(LIMITS.seed);
export const cellSchema = z.strictObject({ x: z.int(), y: z.int() });
export const rotationSchema = z.literal([0, 90, 180, 270]);
export const idSchema = z.string().max(100);
export const countSchema = z.int().min(0).max(1e12);
export const ordinalSchema = z.int().min(1).max(1_000_000);
export const shareSchema = z.number().min(0).max(1);

/** No list that content sizes is longer. */
export const MAX_CONTENT_ENTRIES = 64;
