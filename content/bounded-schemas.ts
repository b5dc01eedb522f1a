/**
 * Lists and records for input that nobody vouches for. Zod gathers every fault of every entry, which on a long
 * list overflows the stack or fills the heap, and its early exit gives no reasons and passes over faults of range.
 */
import { z } from "zod";
import { MAX_FAULTS, validate } from "./validation.ts";

/** Its length is checked before its entries, and they are checked only until `MAX_FAULTS` are found. */
export function boundedList<Entry>(entry: z.ZodType<Entry>, min: number, max: number): z.ZodType<Entry[]> {
  return z.preprocess((input, { issues }) => {
    if (!Array.isArray(input) || input.length > max) return input;
    for (let index = 0; index < input.length && issues.length < MAX_FAULTS; index++) {
      const checked = validate(entry, input[index]);
      for (const { path, expected } of checked.ok ? [] : checked.faults)
        issues.push({ code: "custom", path: [index, ...path], message: expected, input });
    }
    return input;
  }, z.array(entry).min(min).max(max));
}

/** Its keys are counted before they or their values are checked. */
export function boundedRecord<Value>(
  key: z.ZodString,
  value: z.ZodType<Value>,
  max: number,
): z.ZodType<Record<string, Value>> {
  return z.preprocess(
    (input, { issues }) => {
      if (typeof input === "object" && input !== null && Object.keys(input).length > max)
        issues.push({ code: "custom", message: `expected at most ${max} keys`, input });
      return input;
    },
    z.record(key, value).meta({ maxProperties: max }),
  );
}
