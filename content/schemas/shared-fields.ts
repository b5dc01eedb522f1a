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
