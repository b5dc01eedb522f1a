import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { OPERATIONS_PAGE, operationsPage } from "../../../scripts/docs/operations.ts";

describe("the operation reference", () => {
  it("is current", async () => {
    const written = await readFile(OPERATIONS_PAGE, "utf8");
    assert.equal(written, await operationsPage(), "Run: npx tsx scripts/docs/write.ts");
  });
});
