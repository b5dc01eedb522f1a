/**
 * A delta says which bodies of the frame before have left, which have entered, and how far the rest have moved.
 * Moves take as few bits as suit the frame; a body that outruns them leaves and enters again.
 */
import { type BodyList, allocateBodyList, readRow, ROW_BYTES, writeRow } from "./body-list.ts";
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
const ABSENT = 32;

/** 0, -1, 1, -2... become 0, 1, 2, 3..., so that short moves have few bits. */
const zigzag = (steps: number): number => (steps << 1) ^ (steps >> 31);
const unzigzag = (code: number): number => (code >>> 1) ^ -(code & 1);

/** For each body of the earlier frame: its place in the later one, its move, and the bits an axis of that needs. */
interface Moves {
  place: Uint16Array;
  x: Uint32Array;
  y: Uint32Array;
  bits: Uint8Array;
}

function matchBodies(before: BodyList, after: BodyList): Moves {
  const moves: Moves = {
    place: new Uint16Array(before.count),
    x: new Uint32Array(before.count),
    y: new Uint32Array(before.count),
    bits: new Uint8Array(before.count).fill(ABSENT),
  };
  const { place: places, x: movesX, y: movesY, bits } = moves;
  const { count: countBefore, tag: tagsBefore, x: xBefore, y: yBefore } = before;
  const { count, tag: tags, x: xAfter, y: yAfter } = after;
  let place = 0;
  for (let index = 0; index < countBefore; index++) {
    const tag = tagsBefore[index] ?? 0;
    while (place < count && (tags[place] ?? 0) < tag) place++;
    if (place === count || tags[place] !== tag) continue;
    const x = zigzag((xAfter[place] ?? 0) - (xBefore[index] ?? 0));
    const y = zigzag((yAfter[place] ?? 0) - (yBefore[index] ?? 0));
    places[index] = place++;
    movesX[index] = x;
    movesY[index] = y;
    bits[index] = 32 - Math.clz32(x | y);
  }
  return moves;
}

/** The width of a move that gives the shortest frame, and how many bodies move within it. */
function cheapestWidth(moves: Moves): { moveBits: number; moved: number } {
  const needing = new Uint32Array(ABSENT + 1);
  for (let index = 0; index < moves.bits.length; index++) {
    const bits = moves.bits[index] ?? ABSENT;
    needing[bits] = (needing[bits] ?? 0) + 1;
  }
  let best = { moveBits: 0, moved: 0, savedBits: -1 };
  let moved = 0;
  for (let moveBits = 0; moveBits <= MAX_MOVE_BITS; moveBits++) {
    moved += needing[moveBits] ?? 0;
    const savedBits = moved * (8 * (INDEX_BYTES + ROW_BYTES) - 2 * moveBits);
    if (savedBits > best.savedBits) best = { moveBits, moved, savedBits };
  }
  return best;
}

/** Each list holds fewer than 65,536 bodies. */
export function encodeDelta(
  header: Omit<FrameHeader, "kind">,
  before: BodyList,
  after: BodyList,
): Uint8Array {
  const moves = matchBodies(before, after);
  const { moveBits, moved } = cheapestWidth(moves);
  const enteredAt = LEFT_AT + (before.count - moved) * INDEX_BYTES;
  const movesAt = enteredAt + (after.count - moved) * ROW_BYTES;
  const end = movesAt + Math.ceil((moved * 2 * moveBits) / 8) + PADDING_BYTES;
  const bytes = startFrame({ ...header, kind: "delta" }, end - HEADER_BYTES);
  const view = viewOf(bytes);
  view.setUint16(LEFT_COUNT_AT, before.count - moved, true);
  view.setUint16(ENTERED_COUNT_AT, after.count - moved, true);
  view.setUint8(MOVE_BITS_AT, moveBits);

  const stayed = new Uint8Array(after.count);
  const { place: places, x: movesX, y: movesY, bits } = moves;
  let bit = movesAt * 8;
  let partByte = 0;
  for (let index = 0, leftAt = LEFT_AT; index < bits.length; index++) {
    if ((bits[index] ?? ABSENT) > moveBits) {
      view.setUint16(leftAt, index, true);
      leftAt += INDEX_BYTES;
      continue;
    }
    stayed[places[index] ?? 0] = 1;
    const move = (movesX[index] ?? 0) | ((movesY[index] ?? 0) << moveBits);
    const word = partByte | (move << (bit & 7));
    view.setInt32(bit >> 3, word, true);
    partByte = word >> (((bit & 7) + 2 * moveBits) & ~7);
    bit += 2 * moveBits;
  }
  for (let place = stayed.indexOf(0), rowAt = enteredAt; place >= 0; place = stayed.indexOf(0, place + 1)) {
    writeRow(view, rowAt, after, place);
    rowAt += ROW_BYTES;
  }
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
  let place = 0;
  let rowAt = enteredAt;
  const enterBelow = (tag: number): void => {
    for (; rowAt < movesAt && view.getUint32(rowAt, true) < tag; rowAt += ROW_BYTES) {
      readRow(view, rowAt, after, place++);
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
    after.tag[place] = tag;
    after.x[place] = (before.x[index] ?? 0) + unzigzag(move & axisMask);
    after.y[place] = (before.y[index] ?? 0) + unzigzag((move >>> moveBits) & axisMask);
    place++;
  }
  enterBelow(Infinity);
  return after;
}
