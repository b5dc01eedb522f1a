import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** An empty folder that lasts as long as the suite's process. */
export function createTempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "endgate-bench-"));
  process.once("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}
