// All that the passes over the whole horde need to know of a body, in one word that moves with it.
//
//   bits   0-5 archetype   6 flying   7 burning   8 poisoned   9 has timers   10-11 activity
//          12-19 speed timer   20 on a leash   21 resting   22-31 speed
//
// The interface calls it the gait.
import { GAIT_ARCHETYPE_MASK, GAIT_FLYING } from "../abi";
import { clamp } from "../arithmetic";

/** It has an aura, a shot, or a status that is running out. */
export const HAS_TIMERS = 1 << 9;
/** Ticks until a slow or a haste wears off. */
const TIMER_SHIFT = 12;
export const SPEED_TIMER_LOW_BIT = 1 << TIMER_SHIFT;
export const SPEED_TIMER_MASK = 255 << TIMER_SHIFT;
export const SPEED_SHIFT = 22;
/** The speed is kept in units of 32 of length a tick, about 2 cm a second. */
export const SPEED_GRAIN_SHIFT = 5;
const MAX_SPEED_GRAINS = 1023;
export const SPEED_MASK = MAX_SPEED_GRAINS << SPEED_SHIFT;

/** Set until a body has chased as far as it will. */
export const HAS_LEASH = 1 << 20;
/** See resting.ts. */
export const RESTING = 1 << 21;

/** Chosen afresh each tick. */
export enum Activity {
  Advance = 0,
  /** It has left its route: for a hero, a tower or a lure, or because it is thrown or routed. */
  Chase = 1 << 10,
  /** It strikes what blocks or borders its route. */
  Attack = 2 << 10,
  Dead = 3 << 10,
}
export const ACTIVITY_MASK = 3 << 10;
/** Moves the bit of `Chase` onto `HAS_TIMERS`. */
export const CHASE_TO_TIMERS_SHIFT = 1;

export function archetypeIdOf(state: i32): i32 {
  return state & GAIT_ARCHETYPE_MASK;
}

export function isFlying(state: i32): bool {
  return (state & GAIT_FLYING) != 0;
}

export function activityOf(state: i32): Activity {
  return state & ACTIVITY_MASK;
}

export function withActivity(state: i32, activity: Activity): i32 {
  return (state & ~ACTIVITY_MASK) | activity;
}

/** Length a tick on open ground. */
export function speedOf(state: i32): i32 {
  return (state & SPEED_MASK) >>> (SPEED_SHIFT - SPEED_GRAIN_SHIFT);
}

export function speedTimerOf(state: i32): i32 {
  return (state & SPEED_TIMER_MASK) >> TIMER_SHIFT;
}

/** With no ticks, the speed lasts. */
export function withSpeed(state: i32, speed: i32, ticks: i32): i32 {
  const grains = clamp(((speed >> (SPEED_GRAIN_SHIFT - 1)) + 1) >> 1, 1, MAX_SPEED_GRAINS);
  return (state & ~(SPEED_TIMER_MASK | SPEED_MASK)) | (ticks << TIMER_SHIFT) | (grains << SPEED_SHIFT);
}
