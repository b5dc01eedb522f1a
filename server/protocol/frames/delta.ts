/**
 * A delta says which bodies of the frame before have left, which have entered, and how far the rest have moved.
 * Moves take as few bits as suit the frame; a body that outruns them leaves and enters again.
 */
import { type BodyList, allocateBodyList, MAX_LISTED, readRow, ROW_BYTES, writeRow } from "./body-list.ts";
import { type FrameHeader, HEADER_BYTES, startFrame, viewOf } from "./layout.ts";

const LEFT_COUNT_AT = HEADER_BYTES;
const ENTERED_COUNT_AT = HEADER_BYTES + 2;
const MOVE_BITS_AT = HEADER_BYTES + 4;
const LEFT_AT = HEADER_BYTES + 5;
const INDEX_BYTES = 2;
/** Both axes of a move, at any bit offset, then fit one 32-bit read. */
const MAX_MOVE_BITS = 12;
/** Zeroes after the last move, so that it too can be read as 32 bits. */
const PADDING_BYTES = 4;
const ABSENT = -1;

/** 0, -1, 1, -2... become 0, 1, 2, 3..., so that short moves have few bits. */
const zigzag = (steps: number): number => (steps << 1) ^ (steps >> 31);
const unzigzag = (code: number): number => (code >>> 1) ^ -(code & 1);

// For each body of the earlier frame, while a delta is encoded.
/** Its row in the later frame. */
const laterRows = /* @__PURE__ */ new Uint16Array(MAX_LISTED);
/** The codes of its move, x below y, 16 bits each; `ABSENT` if it is gone or has outrun every width. */
const moves = /* @__PURE__ */ new Int32Array(MAX_LISTED);

/** Fills `laterRows` and `moves`. Returns, for each width, how many bodies need just that many bits an axis. */
function matchBodies(before: BodyList, after: BodyList): Int32Array {
  const needing = new Int32Array(MAX_MOVE_BITS + 1);
  const { count: countBefore, tag: tagsBefore, place: placesBefore } = before;
  const { count, tag: tags, place: places } = after;
  let row = 0;
  for (let index = 0; index < countBefore; index++) {
    const tag = tagsBefore[index] ?? 0;
    while (row < count && (tags[row] ?? 0) < tag) row++;
    moves[index] = ABSENT;
    if (row === count || tags[row] !== tag) continue;
    const from = placesBefore[index] ?? 0;
    const to = places[row] ?? 0;
    const x = zigzag((to & 0xffff) - (from & 0xffff));
    const y = zigzag((to >>> 16) - (from >>> 16));
    const bits = 32 - Math.clz32(x | y);
    laterRows[index] = row++;
    if (bits > MAX_MOVE_BITS) continue;
    moves[index] = x | (y << 16);
    needing[bits] = (needing[bits] ?? 0) + 1;
  }
  return needing;
}

/** The width of a move that gives the shortest frame, and how many bodies move within it. */
function cheapestWidth(needing: Int32Array): { moveBits: number; moved: number } {
  let best = { moveBits: 0, moved: 0, savedBits: -1 };
  let moved = 0;
  for (let moveBits = 0; moveBits <= MAX_MOVE_BITS; moveBits++) {
    moved += needing[moveBits] ?? 0;
    const savedBits = moved * (8 * (INDEX_BYTES + ROW_BYTES) - 2 * moveBits);
    if (savedBits > best.savedBits) best = { moveBits, moved, savedBits };
  }
  return best;
}

/** Each list holds at most `MAX_LISTED` bodies. */
export function encodeDelta(
  header: Omit<FrameHeader, "kind">,
  before: BodyList,
  after: BodyList,
): Uint8Array {
  const { moveBits, moved } = cheapestWidth(matchBodies(before, after));
  const enteredAt = LEFT_AT + (before.count - moved) * INDEX_BYTES;
  const movesAt = enteredAt + (after.count - moved) * ROW_BYTES;
  const end = movesAt + Math.ceil((moved * 2 * moveBits) / 8) + PADDING_BYTES;
  const bytes = startFrame({ ...header, kind: "delta" }, end - HEADER_BYTES);
  const view = viewOf(bytes);
  view.setUint16(LEFT_COUNT_AT, before.count - moved, true);
  view.setUint16(ENTERED_COUNT_AT, after.count - moved, true);
  view.setUint8(MOVE_BITS_AT, moveBits);

  const tooFar = ~(((1 << moveBits) - 1) * 0x1_0001);
  let [bit, partByte, rowAt, unwritten] = [movesAt * 8, 0, enteredAt, 0];
  for (let index = 0, count = before.count, leftAt = LEFT_AT; index < count; index++) {
    const codes = moves[index] ?? ABSENT;
    if (codes & tooFar) {
      view.setUint16(leftAt, index, true);
      leftAt += INDEX_BYTES;
      continue;
    }
    // Those between the last body that stayed and this one have entered.
    for (const row = laterRows[index] ?? 0; unwritten < row; rowAt += ROW_BYTES)
      writeRow(view, rowAt, after, unwritten++);
    unwritten++;
    const move = (codes & 0xffff) | ((codes >> 16) << moveBits);
    const word = partByte | (move << (bit & 7));
    view.setInt32(bit >> 3, word, true);
    partByte = word >> (((bit & 7) + 2 * moveBits) & ~7);
    bit += 2 * moveBits;
  }
  for (; rowAt < movesAt; rowAt += ROW_BYTES) writeRow(view, rowAt, after, unwritten++);
  return bytes;
}

export function decodeDelta(bytes: Uint8Array, before: BodyList): BodyList {
  const view = viewOf(bytes);
  const left = view.getUint16(LEFT_COUNT_AT, true);
  const entered = view.getUint16(ENTERED_COUNT_AT, true);
  const moveBits = view.getUint8(MOVE_BITS_AT);
  const axisMask = (1 << moveBits) - 1;
  const enteredAt = LEFT_AT + left * INDEX_BYTES;
  const movesAt = enteredAt + entered * ROW_BYTES;

  const after = allocateBodyList(before.count - left + entered);
  let row = 0;
  let rowAt = enteredAt;
  const enterBelow = (tag: number): void => {
    for (; rowAt < movesAt && view.getUint32(rowAt, true) < tag; rowAt += ROW_BYTES) {
      readRow(view, rowAt, after, row++);
    }
  };
  for (let index = 0, leftAt = LEFT_AT, bit = movesAt * 8; index < before.count; index++) {
    if (leftAt < enteredAt && view.getUint16(leftAt, true) === index) {
      leftAt += INDEX_BYTES;
      continue;
    }
    const tag = before.tag[index] ?? 0;
    enterBelow(tag);
    const move = view.getInt32(bit >> 3, true) >>> (bit & 7);
    bit += 2 * moveBits;
    after.tag[row] = tag;
    after.place[row] =
      (before.place[index] ?? 0) +
      unzigzag(move & axisMask) +
      (unzigzag((move >>> moveBits) & axisMask) << 16);
    row++;
  }
  enterBelow(Infinity);
  return after;
}
