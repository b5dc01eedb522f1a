import assert from "node:assert/strict";
import { distanceToRect } from "../../../ui/common/geometry.ts";
import { labelCenter } from "../../../ui/panels/labels/label-placement.ts";

describe("a label on the map", () => {
  const size = { width: 120, height: 20 };
  const endgate = { x: 0, y: 0, zoom: 10 };

  it("lies on its side of its place", () => {
    const heights = (["above", "on", "below"] as const).map(
      (side) => labelCenter({ x: 300, y: 0 }, size, side, endgate).y,
    );
    assert.deepEqual(heights, [-18, 0, 18]);
  });

  it("never covers the Endgate's stones", () => {
    for (const side of ["above", "on", "below"] as const) {
      for (let x = -150; x <= 150; x += 10) {
        for (let y = -100; y <= 100; y += 10) {
          const middle = labelCenter({ x, y }, size, side, endgate);
          assert.ok(distanceToRect({ x: middle.x - 60, y: middle.y - 10, ...size }, endgate) >= 60);
        }
      }
    }
  });
});
