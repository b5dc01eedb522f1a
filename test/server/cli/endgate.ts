import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ENDGATE } from "../serve.ts";

/** Runs the built command to its end. */
export function endgate(...args: string[]): Promise<{ code: unknown; stdout: string; stderr: string }> {
  return new Promise((resolve) => {
    execFile(process.execPath, [ENDGATE, ...args], { timeout: 100_000 }, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    );
  });
}

export async function endgateJson(...args: string[]) {
  const { code, stdout, stderr } = await endgate(...args, "--json");
  assert.equal(code, 0, stderr);
  return JSON.parse(stdout);
}

/** The call fails with one line that matches, and prints nothing else. */
export async function assertRefused(args: string[], sentence: RegExp) {
  const { code, stdout, stderr } = await endgate(...args);
  assert.deepEqual([code, stdout, stderr.trimEnd().split("\n").length], [1, "", 1], stderr);
  assert.match(stderr, sentence);
}

/** A folder that lasts as long as the suite that calls this. */
export function scratchFolder(): (...names: string[]) => string {
  let folder: string;
  before(() => void (folder = mkdtempSync(join(tmpdir(), "endgate-"))));
  after(() => rmSync(folder, { recursive: true }));
  return (...names) => join(folder, ...names);
}
