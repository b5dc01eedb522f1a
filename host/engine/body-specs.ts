/** How a program picks out bodies, and what it does to them. */
import type { DefenderId } from "./result-types.ts";
import type { AbilitySpec, DamageKind, Point } from "./specs.ts";

/** It lasts as long as its body. Ids count from 0 after a `reset`, and come round again only after two billion. */
export type BodyId = number;

/** What narrows any shape, in this order. A shape's origin is its centre, or a ray's `from`. */
export interface BodyFilter {
  archetypes?: readonly number[];
  /** Only those with nothing solid between them and the origin, which must then be in the world. */
  inSight?: boolean;
  /** Only so many, the nearest to the origin first. */
  limit?: number;
}

export interface Circle extends Point, BodyFilter {
  radiusMeters: number;
}

/** `x` and `y` are its top left corner. Its right and bottom edges are outside it. */
export interface Box extends Point, BodyFilter {
  width: number;
  height: number;
}

/** Its bodies always come nearest first. */
export interface Ray extends BodyFilter {
  from: Point;
  to: Point;
  /** How far from the line a body may be: 0.25, a body's own radius, unless given. */
  radiusMeters?: number;
}

/** A body is in a shape if its centre is. A shape may reach outside the world. */
export type Shape = Circle | Box | Ray;

/** One body, several, or all in a shape. An id whose body is gone is passed over. */
export type BodyTarget = BodyId | readonly BodyId[] | Uint32Array | Shape;

/** Away from a point. Negative `meters` pull toward it. */
export interface PushFrom {
  from: Point;
  meters: number;
}

/** All one way. The direction's own length does not matter. */
export interface PushAlong {
  direction: Point;
  meters: number;
}

/** Up to 16 m, divided by a mass above 1. A body goes 15 m a second, in place of its own walk, and stops at anything solid. */
export type Push = PushFrom | PushAlong;

export interface HitSpec {
  damage: number;
  /** `plain` unless given. */
  damageKind?: DamageKind;
  /** For those that survive. */
  push?: Push;
  /** The hero, structure or trap that is credited; none unless given. */
  by?: DefenderId;
}

/** An ability's lasting effects. `durationTicks` is 20 unless given. A time without its effect is refused. */
export interface EffectSpec extends Pick<
  AbilitySpec,
  | "slowPercent"
  | "hastePercent"
  | "empowerPercent"
  | "coverPercent"
  | "durationTicks"
  | "damageKind"
  | "burnPerSecond"
  | "burnTicks"
  | "poisonPerSecond"
  | "poisonTicks"
  | "oilTicks"
  | "routTicks"
  | "douse"
> {
  /** Who is credited with what the fire or the poison does; nobody unless given. */
  by?: DefenderId;
}
