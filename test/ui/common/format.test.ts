import assert from "node:assert/strict";
import { formatGameSpeed } from "../../../ui/common/format.ts";

describe("the page's number formats", () => {
  it("give a speed to two figures, so that the slowest does not read as none", () => {
    assert.deepEqual([16, 5.2, 0.5, 0.031, 0.0042].map(formatGameSpeed), [
      "16×",
      "5.2×",
      "0.5×",
      "0.031×",
      "0.0042×",
    ]);
  });
});
