// A snapshot is the core's pieces and then a note of the wrapper's own, which the raw exports neither write nor read.
// The last piece says how long the note is, so a snapshot that has lost it is not taken for a raw one.
import { Column, SNAPSHOT_PIECE_BYTES, Status } from "./built/abi.ts";
import { CoreError, orThrow } from "./errors.ts";
import type { Instance } from "./instance.ts";

const RESTORE = "restore the snapshot";
const CHECKSUM_DIGITS = 8;

export function takeSnapshot(instance: Instance, note: string): Uint8Array {
  const column = pieceColumn(instance);
  const sealed = new TextEncoder().encode(checksumOf(note) + note);
  instance.exports.promiseSnapshotNote(sealed.length);
  const parts: Uint8Array[] = [];
  let length = 0;
  for (
    let bytes;
    (bytes = orThrow(instance.exports.saveSnapshot(length), "take a snapshot"));
    length += bytes
  )
    parts.push(column.slice(0, bytes));
  const snapshot = new Uint8Array(length + sealed.length);
  let offset = 0;
  for (const part of [...parts, sealed]) {
    snapshot.set(part, offset);
    offset += part.length;
  }
  return snapshot;
}

/** Returns the note, or null if the raw exports made the snapshot. All is checked before anything changes. */
export function restoreSnapshot(instance: Instance, snapshot: Uint8Array): string | null {
  if (!(snapshot instanceof Uint8Array))
    throw new CoreError("bad_argument", "A snapshot must be a Uint8Array.");
  const column = pieceColumn(instance);
  const passThrough = (take: (offset: number, length: number) => number): number => {
    for (let offset = 0; ;) {
      column.set(snapshot.subarray(offset, offset + SNAPSHOT_PIECE_BYTES));
      const bytes = orThrow(take(offset, snapshot.length), RESTORE);
      if (bytes === 0) return offset;
      offset += bytes;
    }
  };
  const sealed = new TextDecoder().decode(snapshot.subarray(passThrough(instance.exports.checkSnapshot)));
  const note = sealed.slice(CHECKSUM_DIGITS);
  if (sealed !== "" && !sealed.startsWith(checksumOf(note))) orThrow(Status.Damaged, RESTORE);
  passThrough(instance.exports.restoreSnapshot);
  return sealed === "" ? null : note;
}

function pieceColumn(instance: Instance): Uint8Array {
  const words = instance.view(Int32Array, Column.Snapshot, SNAPSHOT_PIECE_BYTES / 4);
  return new Uint8Array(words.buffer, words.byteOffset, words.byteLength);
}

/** FNV-1a. */
function checksumOf(text: string): string {
  let sum = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  return (sum >>> 0).toString(16).padStart(CHECKSUM_DIGITS, "0");
}
