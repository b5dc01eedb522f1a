/** Params that several operations take. */
import { z } from "zod";
import { LIMITS } from "./limits.ts";

export const seedSchema = z.int().min(0).max(LIMITS.seed);
export const cellSchema = z.strictObject({ x: z.int(), y: z.int() });
export const rotationSchema = z.literal([0, 90, 180, 270]);
export const idSchema = z.string().max(100);
