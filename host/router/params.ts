/** Params that several operations take. */
import { z } from "zod";
import { LIMITS } from "../limits.ts";

export const seed = z.int().min(0).max(LIMITS.seed);
export const cell = z.strictObject({ x: z.int(), y: z.int() });
export const rotation = z.literal([0, 90, 180, 270]);
export const identifier = z.string().max(100);

/** A list whose length is checked before its entries are. */
export function boundedList<Entry>(entry: z.ZodType<Entry>, min: number, max: number): z.ZodType<Entry[]> {
  return z.preprocess((input, context) => {
    if (Array.isArray(input) && input.length > max) {
      context.issues.push({ code: "too_big", origin: "array", maximum: max, input });
    }
    return input;
  }, z.array(entry).min(min).max(max));
}
