import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { writeAtomically } from "../../../server/storage/files.ts";
import { scratchFolder } from "../cli/endgate.ts";
import { withFault } from "./faults.ts";

describe("replacing a file on Windows", () => {
  const scratch = scratchFolder();
  const platform = Object.getOwnPropertyDescriptor(process, "platform");
  beforeEach(() => void Object.defineProperty(process, "platform", { value: "win32" }));
  afterEach(() => void Object.defineProperty(process, "platform", platform));

  const writeThrough = (code, failures, text) =>
    withFault(
      "renameSync",
      code,
      () => failures-- > 0,
      () => writeAtomically(scratch("file"), text),
    );

  it("outlasts a scanner that holds it for a moment", async () => {
    for (const code of ["EPERM", "EACCES", "EBUSY"]) {
      await writeThrough(code, 2, code);
      assert.equal(readFileSync(scratch("file"), "utf8"), code);
    }
  });

  it("gives up on a lasting refusal, and at once on another error, and keeps the old file", async () => {
    writeAtomically(scratch("file"), "old");
    await assert.rejects(writeThrough("EPERM", Infinity, "new"), { code: "EPERM" });
    await assert.rejects(writeThrough("ENOSPC", 1, "new"), { code: "ENOSPC" });
    assert.equal(readFileSync(scratch("file"), "utf8"), "old");
  });
});
