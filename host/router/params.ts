/** Params that several operations take. */
import { z } from "zod";
import { LIMITS } from "../limits.ts";

export { boundedList } from "../../content/bounded.ts";

export const seed = z.int().min(0).max(LIMITS.seed);
export const cell = z.strictObject({ x: z.int(), y: z.int() });
export const rotation = z.literal([0, 90, 180, 270]);
export const identifier = z.string().max(100);
