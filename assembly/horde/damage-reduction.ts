// Cover that one goblin gives another. It is read only when a hit lands, so it needs no countdown.
// Its word is the tick at which it ends, above the kind of damage and the percent.
import { DamageKind, Limit } from "../abi";
import { within } from "../arithmetic";
import { clock } from "../clock";
import { StatusWord, statuses } from "./statuses";

const PERCENT_MASK = 127;
const KIND_SHIFT = 7;
const KIND_MASK = 7;
/** The tick wraps after 58 hours, so it is compared by difference. */
const TICK_SHIFT = 10;

/** A body has one cover at a time: a weaker one waits until it has ended. */
export function giveCover(slot: i32, kind: DamageKind, percent: i32, ticks: i32): void {
  if (percentInForce(statuses.word(slot, StatusWord.Cover)) > percent) return;
  statuses.setWord(
    slot,
    StatusWord.Cover,
    ((clock.tick + ticks) << TICK_SHIFT) | (kind << KIND_SHIFT) | percent,
  );
  statuses.inUse = true;
}

export function coverPercent(slot: i32, kind: DamageKind): i32 {
  const cover = statuses.inUse ? statuses.word(slot, StatusWord.Cover) : 0;
  return ((cover >> KIND_SHIFT) & KIND_MASK) == kind ? percentInForce(cover) : 0;
}

function percentInForce(cover: i32): i32 {
  const ticksLeft = (((cover >> TICK_SHIFT) - clock.tick) << TICK_SHIFT) >> TICK_SHIFT;
  return within(ticksLeft, 0, Limit.DurationTicks) ? cover & PERCENT_MASK : 0;
}
