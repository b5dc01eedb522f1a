import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { stringify } from "safe-stable-stringify";
import type { Content } from "../../content/files.ts";
import { memoFor } from "./memo.ts";

const DIGEST_BYTES = 8;

/** A short digest of plain data, whatever the order of its keys. */
export function fingerprint(data: object): string {
  return bytesToHex(sha256(utf8ToBytes(stringify(data))).subarray(0, DIGEST_BYTES));
}

export function contentDigest(content: Content): string {
  return memoFor(content)("digest", [], () => fingerprint(content));
}
