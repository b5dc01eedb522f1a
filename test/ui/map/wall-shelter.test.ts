import assert from "node:assert/strict";
import { SHELTER_METERS, shelterMap } from "../../../ui/map/layers/wall-shelter.ts";

describe("the shelter of a wall", () => {
  it("lies on the Endgate's side of a standing piece, and points to the end of it", () => {
    const area = { x: 50, y: 50, width: 100, height: 100 };
    const pieces = [
      { x: 70, y: 100, mask: 5, breached: false },
      { x: 70, y: 101, mask: 5, breached: true },
      { x: 100, y: 130, mask: 10, breached: false },
    ];
    const map = shelterMap(pieces, { x: 100, y: 100 }, area);
    const reachesAt = (x: number, y: number) => [...map.subarray(4 * ((y - 50) * 100 + x - 50))].slice(0, 4);
    assert.deepEqual(reachesAt(72, 100), [SHELTER_METERS - 2, 0, 0, 0]);
    assert.deepEqual(reachesAt(100, 125), [0, 0, 0, SHELTER_METERS - 5]);
    assert.equal(map.filter(Boolean).length, 2 * SHELTER_METERS);
  });
});
