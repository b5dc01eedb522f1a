// Between callers' metres, seconds and hit points, and the core's integers.
import { GOBLIN_MASS, HIT_POINT, METER, NONE, TICKS_PER_SECOND, UNLIMITED } from "./built/abi.ts";
import { CoreError } from "./errors.ts";
import type { Point, Rect } from "./specs.ts";

/** WebAssembly would silently wrap or truncate anything else, and the engines would disagree. */
export function int32(value: number): number {
  if (typeof value !== "number" || (value | 0) !== value) {
    throw new CoreError("bad_argument", `Expected a whole number in range, not ${String(value)}.`);
  }
  return value | 0;
}

function fixed(value: number, unit: number, round: (value: number) => number = Math.round): number {
  const scaled = typeof value === "number" ? round(value * unit) : NaN;
  if ((scaled | 0) !== scaled)
    throw new CoreError("bad_argument", `Expected a number in range, not ${String(value)}.`);
  return scaled | 0;
}

export const length = (meters: number): number => fixed(meters, METER);
export const speed = (metersPerSecond: number): number => fixed(metersPerSecond, METER / TICKS_PER_SECOND);
export const percent = (value: number): number => fixed(value, 1);
export const mass = (goblins: number): number => fixed(goblins, GOBLIN_MASS);
export const charges = (count: number): number => (count === Infinity ? UNLIMITED : int32(count));
/** The least sliver of life stays alive. */
export const hitPoints = (hp: number): number => Math.max(fixed(hp, HIT_POINT), hp > 0 ? 1 : -Infinity);

/** Rounds down, so that a point stays in its cell. */
export function position({ x, y }: Point): [x: number, y: number] {
  return [fixed(x, METER, Math.floor), fixed(y, METER, Math.floor)];
}

export function cells(rect: Rect): [left: number, top: number, width: number, height: number] {
  return [int32(rect.x), int32(rect.y), int32(rect.width), int32(rect.height)];
}

export const inMeters = (value = 0): number => value / METER;
/** A float32 holds 24 of a position's 26 bits. Left to round, it could put a body in the next cell. */
export const FLOAT32_EXACT_BITS = ~3;
export const idOrNull = (id = NONE): number | null => (id === NONE ? null : id);
export const inHitPoints = (value = 0): number => value / HIT_POINT;
