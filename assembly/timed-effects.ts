// Effects of one kind do not add up: the strongest holds, and when it ends the next strongest that has time left.
import { Limit } from "./abi";
import { absolute } from "./arithmetic";
import { clock } from "./clock";
import { Ints, ints, max } from "./platform";

/** A row is the tick at which it was last written, then this many entries. */
const ENTRIES = 4;
export const WORDS_PER_EFFECT_ROW = 1 + ENTRIES;
/** An entry is a strength, above the ticks that it lasts from its row's tick. */
const STRENGTH_SHIFT = 9;
const TICKS_MASK = (1 << STRENGTH_SHIFT) - 1;

/** The effects of one kind on each of many bearers. Only those that outlast every stronger one take room. */
export class TimedEffects {
  rows: Ints;

  constructor(bearers: i32) {
    this.rows = ints(bearers * WORDS_PER_EFFECT_ROW);
  }

  clear(bearer: i32): void {
    for (let word = 0; word < WORDS_PER_EFFECT_ROW; word++)
      this.rows[bearer * WORDS_PER_EFFECT_ROW + word] = 0;
  }

  /** It holds for the rest of this tick and `ticks` more. The strength is above 0. */
  add(bearer: i32, strength: i32, ticks: i32): void {
    const rows = this.rows;
    const row = bearer * WORDS_PER_EFFECT_ROW;
    const elapsed = clock.tick - rows[row];
    const lasts = ticks + 1;
    rows[row] = clock.tick;
    let redundant = false;
    let vacant = 0;
    for (let index = row + 1; index <= row + ENTRIES; index++) {
      const held = strengthOf(rows[index]);
      const left = ticksOf(rows[index]) - elapsed;
      const spent = left <= 0 || (held <= strength && left <= lasts);
      rows[index] = spent ? 0 : entryOf(held, left);
      if (spent) vacant = index;
      else if (held >= strength && left >= lasts) redundant = true;
    }
    if (redundant) return;
    if (vacant != 0) rows[vacant] = entryOf(strength, lasts);
    else this.merge(row, strength, lasts);
  }

  /** The strongest that will still hold this many ticks from now, or 0. */
  strongest(bearer: i32, ticksAhead: i32): i32 {
    const rows = this.rows;
    const row = bearer * WORDS_PER_EFFECT_ROW;
    const elapsed = clock.tick + ticksAhead - rows[row];
    if (elapsed > Limit.DurationTicks) return 0;
    let strongest = 0;
    for (let index = row + 1; index <= row + ENTRIES; index++) {
      if (ticksOf(rows[index]) > elapsed) strongest = max(strongest, strengthOf(rows[index]));
    }
    return strongest;
  }

  /** For how many ticks after this one the effect of this strength holds. */
  ticksLeft(bearer: i32, strength: i32): i32 {
    const rows = this.rows;
    const row = bearer * WORDS_PER_EFFECT_ROW;
    for (let index = row + 1; index <= row + ENTRIES; index++) {
      if (strengthOf(rows[index]) == strength) return rows[row] + ticksOf(rows[index]) - clock.tick - 1;
    }
    return 0;
  }

  /** In a full row an effect joins the one nearest in strength, so that neither is weakened or cut short. */
  private merge(row: i32, strength: i32, lasts: i32): void {
    const rows = this.rows;
    let nearest = row + 1;
    for (let index = row + 2; index <= row + ENTRIES; index++) {
      const gap = absolute(strengthOf(rows[index]) - strength);
      if (gap < absolute(strengthOf(rows[nearest]) - strength)) nearest = index;
    }
    rows[nearest] = entryOf(max(strength, strengthOf(rows[nearest])), max(lasts, ticksOf(rows[nearest])));
  }
}

function entryOf(strength: i32, ticks: i32): i32 {
  return (strength << STRENGTH_SHIFT) | ticks;
}

function strengthOf(entry: i32): i32 {
  return entry >> STRENGTH_SHIFT;
}

function ticksOf(entry: i32): i32 {
  return entry & TICKS_MASK;
}

/** Above every speed and every percentage. */
const SPEED_BOUND = 1 << 15;

/** A slow or a haste as a strength: the stronger of a kind is greater, and any slow is greater than any haste. */
export function speedToStrength(pace: i32, natural: i32): i32 {
  return pace < natural ? 2 * SPEED_BOUND - pace : pace;
}

export function strengthToSpeed(strength: i32, natural: i32): i32 {
  if (strength == 0) return natural;
  return strength > SPEED_BOUND ? 2 * SPEED_BOUND - strength : strength;
}
