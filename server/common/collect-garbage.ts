import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** A full collection of this thread's heap. Node offers one only to contexts that are made after this flag is set. */
export function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  (runInNewContext("globalThis.gc") as (() => void) | undefined)?.();
}
