/**
 * A browser sees no ping, and nothing of a message until all of it has come. So that it can tell a slow or quiet
 * connection from a lost one, a long message is sent to it in parts, and an empty part stands for a ping.
 */

/** A part is this byte, which is no frame's version, then what it ends, then its share of the message. */
const MARK = 255;
const ENDS = { nothing: 0, text: 1, frame: 2 } as const;
const HEADER_BYTES = 2;

export const PART_BYTES = 32 * 1024;
export const EMPTY_PART = Uint8Array.of(MARK, ENDS.nothing);

export function encodePart(bytes: Uint8Array, isLast: boolean, isBinary: boolean): Uint8Array {
  const part = new Uint8Array(HEADER_BYTES + bytes.length);
  part.set([MARK, isLast ? ENDS[isBinary ? "frame" : "text"] : ENDS.nothing]);
  part.set(bytes, HEADER_BYTES);
  return part;
}

/** Joins the parts that one socket brings. */
export class MessagePartJoiner {
  #held: Uint8Array[] = [];

  /** Takes any binary message. Gives the text or the frame that is now whole, if there is one. */
  take(bytes: Uint8Array): string | Uint8Array | null {
    if (bytes[0] !== MARK) return bytes;
    if (bytes.length > HEADER_BYTES) this.#held.push(bytes.subarray(HEADER_BYTES));
    if (bytes[1] === ENDS.nothing) return null;
    const whole = new Uint8Array(this.#held.reduce((sum, { length }) => sum + length, 0));
    let offset = 0;
    for (const part of this.#held.splice(0)) {
      whole.set(part, offset);
      offset += part.length;
    }
    return bytes[1] === ENDS.text ? new TextDecoder().decode(whole) : whole;
  }
}
