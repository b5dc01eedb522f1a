/** What all binary frames share. docs/hub.md lays the bytes out; numbers are little-endian. */
export const FRAME_VERSION = 1;
export const FRAME_KINDS = ["keyframe", "delta", "density", "status", "deaths"] as const;
export type FrameKind = (typeof FRAME_KINDS)[number];

export const HEADER_BYTES = 16;
/** Positions travel as 16-bit counts of these steps, which reach 2,048 m. */
export const STEPS_PER_METER = 32;

export interface FrameHeader {
  kind: FrameKind;
  tick: number;
  /** Bodies on the whole field, listed or not. */
  total: number;
  /** The frame lists one in so many of the bodies in view. Above 1, draw the density grid too. */
  sampling: number;
}

export const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

/** A frame with its header filled in and `payloadBytes` of zeroes after it. */
export function startFrame(header: FrameHeader, payloadBytes: number): Uint8Array {
  const bytes = new Uint8Array(HEADER_BYTES + payloadBytes);
  const view = viewOf(bytes);
  view.setUint8(0, FRAME_VERSION);
  view.setUint8(1, FRAME_KINDS.indexOf(header.kind));
  view.setUint16(2, header.sampling, true);
  view.setUint32(4, header.total, true);
  view.setFloat64(8, header.tick, true);
  return bytes;
}

export function readHeader(bytes: Uint8Array): FrameHeader {
  const view = viewOf(bytes);
  const version = view.getUint8(0);
  const kind = FRAME_KINDS[view.getUint8(1)];
  if (version !== FRAME_VERSION || !kind) {
    throw new Error(`This client cannot read frames of version ${version}, kind ${view.getUint8(1)}.`);
  }
  return {
    kind,
    sampling: view.getUint16(2, true),
    total: view.getUint32(4, true),
    tick: view.getFloat64(8, true),
  };
}
