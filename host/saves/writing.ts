import type { Run } from "../run/run.ts";
import type { Session } from "../run/session.ts";
import { type Save, SAVE_FORMAT, SAVE_VERSION } from "./format.ts";

/** It shares its parts with the run. */
export function saveOf(session: Session, run: Run = session.run, tick = session.tick): Save {
  return {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    content: { name: session.content.manifest.name, digest: session.contentDigest },
    tick,
    ...run,
  } as Save;
}
