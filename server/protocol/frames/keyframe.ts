/** A keyframe lists every body in full. */
import { type BodyList, allocateBodyList, readRow, ROW_BYTES, writeRow } from "./body-list.ts";
import { type FrameHeader, HEADER_BYTES, startFrame, viewOf } from "./layout.ts";

export function encodeKeyframe(header: Omit<FrameHeader, "kind">, bodies: BodyList): Uint8Array {
  const bytes = startFrame({ ...header, kind: "keyframe" }, bodies.count * ROW_BYTES);
  const view = viewOf(bytes);
  for (let index = 0; index < bodies.count; index++) {
    writeRow(view, HEADER_BYTES + index * ROW_BYTES, bodies, index);
  }
  return bytes;
}

export function decodeKeyframe(bytes: Uint8Array): BodyList {
  const view = viewOf(bytes);
  const bodies = allocateBodyList((bytes.length - HEADER_BYTES) / ROW_BYTES);
  for (let index = 0; index < bodies.count; index++) {
    readRow(view, HEADER_BYTES + index * ROW_BYTES, bodies, index);
  }
  return bodies;
}
