// Saving the battle and going back to it. Each export is called in a round, once for each piece of the snapshot.
import { Status } from "../abi";
import { clock } from "../clock";
import { pieces } from "../simulation/snapshot-pieces";
import { hasColumns, isBetweenTicks } from "./argument-checks";

enum Purpose {
  None,
  Save,
  Check,
  Restore,
}

/** @scratch */
class Round {
  purpose: Purpose = Purpose.None;
  /** Where the next piece begins. */
  offset: i32 = 0;
  tick: i32 = 0;
  /** The checksum of the first piece of the snapshot that was last checked. */
  checked: i32 = 0;

  /** Whether the call is in order. An offset of 0 begins a round. */
  admits(purpose: Purpose, offset: i32): bool {
    if (!hasColumns() || clock.phase != 0) return false;
    if (offset != 0) return purpose == this.purpose && offset == this.offset;
    this.purpose = purpose;
    this.offset = 0;
    this.tick = clock.tick;
    pieces.rewind();
    return true;
  }

  /** Passes on a piece's length. A refusal ends the round. */
  advance(result: i32): i32 {
    if (result < 0) this.purpose = Purpose.None;
    else this.offset += result;
    return result;
  }
}

const round = new Round();

/** Says that the caller will append this many bytes of its own to the next snapshot, which is `Damaged` without them. */
export function promiseSnapshotNote(length: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (length < 0) return Status.BadArgument;
  pieces.noteBytes = length;
  return Status.Ok;
}

/**
 * Writes the piece of a snapshot that begins at `offset` to `Column.Snapshot`, and returns its length in bytes, or
 * 0 after the last. Begin at 0, add each length, and change nothing meanwhile. It does not change the battle.
 */
export function saveSnapshot(offset: i32): i32 {
  if (!isBetweenTicks() || !round.admits(Purpose.Save, offset) || round.tick != clock.tick)
    return Status.WrongOrder;
  return pieces.ended ? 0 : round.advance(pieces.write());
}

/**
 * Checks the piece at `offset` of a snapshot of `length` bytes, and returns its length, or 0 after the last. Begin at
 * 0. Before each call, copy the bytes from `offset` on to `Column.Snapshot`, as many as fit. Changes nothing.
 */
export function checkSnapshot(offset: i32, length: i32): i32 {
  if (!round.admits(Purpose.Check, offset)) return Status.WrongOrder;
  if (pieces.ended) return 0;
  const result = pieces.check(length < offset ? 0 : length - offset);
  if (offset == 0) round.checked = pieces.high;
  return round.advance(result);
}

/**
 * Takes the snapshot that `checkSnapshot` has just passed, in the same way. From the first piece to the last, the
 * world takes no other orders; if you stop between them, check and restore a snapshot from its start.
 */
export function restoreSnapshot(offset: i32, length: i32): i32 {
  if (offset == 0 && (round.purpose != Purpose.Check || !pieces.ended)) return Status.WrongOrder;
  if (!round.admits(Purpose.Restore, offset)) return Status.WrongOrder;
  if (pieces.ended) return 0;
  const result = pieces.check(length < offset ? 0 : length - offset);
  if (result > 0 && offset == 0 && round.checked != pieces.high) return round.advance(Status.WrongOrder);
  if (result > 0) pieces.restore();
  return round.advance(result);
}
