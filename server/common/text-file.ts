import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { rethrowAsUserError, UserError } from "./user-error.ts";

/** Far above any real save or content file. */
export const MAX_FILE_BYTES = 16 * 2 ** 20;

/** A user's UTF-8 file, without its byte-order mark. */
export async function readTextFile(path: string): Promise<string> {
  const bytes = await buffer(createReadStream(path, { end: MAX_FILE_BYTES })).catch(
    rethrowAsUserError(`read ${path}`),
  );
  if (bytes.length > MAX_FILE_BYTES) {
    throw new UserError(`Cannot read ${path}: it is larger than ${MAX_FILE_BYTES / 2 ** 20} MB.`);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new UserError(`Cannot read ${path}: it is not UTF-8 text, so save it again with that encoding.`);
  }
}
