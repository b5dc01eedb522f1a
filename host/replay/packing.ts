/** Checkpoints are packed, since a late village is mostly the same few words, and a run holds dozens of them. */
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { LIMITS } from "../limits.ts";
import type { Save } from "../saves/format.ts";

/** Deflate expands a thousandfold at most, so the limit is noticed within a few megabytes. */
const CHUNK_BYTES = 4096;

export function pack(save: Save): string {
  return btoa(strFromU8(deflateSync(strToU8(JSON.stringify(save))), true));
}

/** The save's text; null if it is damaged or larger than any save. */
export function unpack(packed: string): string | null {
  const decoder = new TextDecoder();
  let text = "";
  const inflater = new Inflate((bytes) => (text += decoder.decode(bytes, { stream: true })));
  try {
    const bytes = strToU8(atob(packed), true);
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
      inflater.push(bytes.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= bytes.length);
      if (text.length > LIMITS.saveCharacters) return null;
    }
    return text;
  } catch {
    return null;
  }
}
