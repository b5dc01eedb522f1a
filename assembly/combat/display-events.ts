// Rows for show. Nothing in the core reads them, so dropping one cannot change the game.
import { EventField, EventKind, Limit } from "../abi";
import { Ints, ints } from "../platform";
import { publicId } from "../world/defenders";

class Events {
  rows: Ints = ints(EventKind.Count * Limit.EventsPerKind * EventField.Count);
  count: i32 = 0;
  countByKind: Ints = ints(EventKind.Count);
  /** A tick has ended since these rows were written, so the caller has had its chance to read them. */
  delivered: bool = false;
}

export const events = new Events();

export function clearEvents(): void {
  events.count = 0;
  events.countByKind.fill(0);
  events.delivered = false;
}

export function dropDeliveredEvents(): void {
  if (events.delivered) clearEvents();
}

export function emit(
  kind: EventKind,
  defender: i32,
  archetype: i32,
  fromX: i32,
  fromY: i32,
  x: i32,
  y: i32,
  radius: i32,
  amount: i32,
): void {
  if (events.countByKind[kind] == Limit.EventsPerKind) return;
  events.countByKind[kind] += 1;
  const rows = events.rows;
  const row = events.count++ * EventField.Count;
  rows[row + EventField.Kind] = kind;
  rows[row + EventField.Defender] = publicId(defender);
  rows[row + EventField.Archetype] = archetype;
  rows[row + EventField.X] = x;
  rows[row + EventField.Y] = y;
  rows[row + EventField.FromX] = fromX;
  rows[row + EventField.FromY] = fromY;
  rows[row + EventField.Radius] = radius;
  rows[row + EventField.Amount] = amount;
}
