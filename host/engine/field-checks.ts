// Checks of what a program passes in, which say what field is at fault. The core itself only says that one is.
import { CoreError } from "./errors.ts";

export interface Fault {
  /** From the value that was checked, such as `strike.damage`; empty for the value itself. */
  field: string;
  /** It follows the field's name in a sentence. */
  problem: string;
}

export type Check = (value: unknown) => Fault | undefined;

/** A check for every field of a type, so that the compiler keeps the two in step. */
export type ChecksOf<Spec> = { [Field in keyof Required<Spec>]: Check };

/** Throws unless the value passes. `action` completes "Cannot …", and `name` is the parameter's, unless it is a spec. */
export function demand(check: Check, value: unknown, action: string, name = ""): void {
  const fault = check(value);
  if (!fault) return;
  const { field, problem } = inside(name, fault);
  throw new CoreError(
    "bad_argument",
    `Cannot ${action}: ${field || "the argument"} ${problem}.`,
    field || undefined,
  );
}

export function expecting(wanted: string, passes: (value: never) => boolean): Check {
  return (value) =>
    passes(value as never) ? undefined : { field: "", problem: `must be ${wanted}, not ${shown(value)}` };
}

/** The core keeps it in `stepsPerUnit`ths, so whatever rounds into the range will do. */
export function number(least: number, most: number, stepsPerUnit = 1): Check {
  return expecting(
    `a number from ${least} to ${most}`,
    (value: number) =>
      typeof value === "number" && value >= least - 0.5 / stepsPerUnit && value < most + 0.5 / stepsPerUnit,
  );
}

export function positive(most: number, stepsPerUnit: number): Check {
  return expecting(
    `a number above 0 and up to ${most}`,
    (value: number) => typeof value === "number" && value > 0 && value < most + 0.5 / stepsPerUnit,
  );
}

export function integer(least: number, most: number): Check {
  return expecting(
    `a whole number from ${least} to ${most}`,
    (value: number) => Number.isInteger(value) && value >= least && value <= most,
  );
}

export const boolean = expecting("true or false", (value) => typeof value === "boolean");

export function oneOf(words: readonly string[]): Check {
  return expecting(`one of ${words.join(", ")}`, (value: string) => words.includes(value));
}

export function optional(check: Check): Check {
  return (value) => (value === undefined ? undefined : check(value));
}

export function orInfinity(check: Check): Check {
  return (value) => (value === Infinity ? undefined : check(value));
}

export function listOf(check: Check): Check {
  const isList = expecting("a list", (value) => Array.isArray(value) || ArrayBuffer.isView(value));
  return (value) => {
    const fault = isList(value);
    if (fault) return fault;
    const items = value as ArrayLike<unknown>;
    for (let index = 0; index < items.length; index++) {
      const fault = check(items[index]);
      if (fault) return inside(`[${index}]`, fault);
    }
    return undefined;
  };
}

const isObject = expecting("an object", (value) => typeof value === "object" && value !== null);

/** An object that may have other fields too, as a player does who is passed for a point. */
export function having<Spec>(checks: ChecksOf<Spec>): Check {
  const entries = Object.entries<Check>(checks);
  return (value) => {
    const fault = isObject(value);
    if (fault) return fault;
    for (const [field, check] of entries) {
      const fault = check((value as Record<string, unknown>)[field]);
      if (fault) return inside(field, fault);
    }
    return undefined;
  };
}

/** An object with no other fields. `together` is asked last, about what holds between them. */
export function record<Spec>(checks: ChecksOf<Spec>, together?: (spec: Spec) => Fault | undefined): Check {
  const known = having(checks);
  const problem = `is unknown. The fields there are ${Object.keys(checks).join(", ")}`;
  return (value) => {
    if (isObject(value)) return known(value);
    for (const field in value as object) if (!Object.hasOwn(checks, field)) return { field, problem };
    return known(value) ?? together?.(value as Spec);
  };
}

function inside(outer: string, { field, problem }: Fault): Fault {
  const separator = outer === "" || field === "" || field.startsWith("[") ? "" : ".";
  return { field: outer + separator + field, problem };
}

function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return "a list";
  return value instanceof Object || (typeof value === "object" && value !== null)
    ? "an object"
    : String(value);
}
