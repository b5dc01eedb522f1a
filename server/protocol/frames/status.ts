/** A status frame wraps a keyframe or a delta, and says which of its bodies burn or are poisoned. */
import { inflateSync } from "fflate";
import { HEADER_BYTES, readHeader, startFrame, viewOf } from "./layout.ts";

/** The bits of a body's status. */
export const BODY_STATUS = { burning: 1, poisoned: 2 } as const;

const STATUSES_AT = HEADER_BYTES + 4;

/** `deflated` is a raw DEFLATE stream of one byte for each body that the client holds after `bodyFrame`. */
export function encodeStatusFrame(bodyFrame: Uint8Array, deflated: Uint8Array): Uint8Array {
  const bytes = startFrame(
    { ...readHeader(bodyFrame), kind: "status" },
    STATUSES_AT - HEADER_BYTES + deflated.length + bodyFrame.length,
  );
  viewOf(bytes).setUint32(HEADER_BYTES, deflated.length, true);
  bytes.set(deflated, STATUSES_AT);
  bytes.set(bodyFrame, STATUSES_AT + deflated.length);
  return bytes;
}

export function decodeStatusFrame(bytes: Uint8Array): { status: Uint8Array; bodyFrame: Uint8Array } {
  const end = STATUSES_AT + viewOf(bytes).getUint32(HEADER_BYTES, true);
  return { status: inflateSync(bytes.subarray(STATUSES_AT, end)), bodyFrame: bytes.subarray(end) };
}
