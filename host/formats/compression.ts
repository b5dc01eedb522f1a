/** Checkpoints are packed, since a late village is mostly the same few words, and a run holds dozens of them. */
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { LIMITS } from "../common/limits.ts";

/** Deflate expands a thousandfold at most, so the limit is noticed within a few megabytes. */
const CHUNK_BYTES = 4096;
/** No two walls are alike, so even the dullest village is under 50 times its packed length. */
const MAX_EXPANSION = 100;

export function compressJson(data: object): string {
  return btoa(strFromU8(deflateSync(strToU8(JSON.stringify(data))), true));
}

/** The JSON text; null if it is damaged, or unpacks to more than a save of that packed length can. */
export function decompressJson(packed: string): string | null {
  const decoder = new TextDecoder();
  const maxCharacters = Math.min(LIMITS.saveCharacters, packed.length * MAX_EXPANSION);
  let text = "";
  const inflater = new Inflate((bytes) => (text += decoder.decode(bytes, { stream: true })));
  try {
    const bytes = strToU8(atob(packed), true);
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
      inflater.push(bytes.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= bytes.length);
      if (text.length > maxCharacters) return null;
    }
    return text;
  } catch {
    return null;
  }
}
