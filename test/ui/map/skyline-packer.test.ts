import assert from "node:assert/strict";
import { randomAt } from "../../../ui/art/pen.ts";
import { SkylinePacker } from "../../../ui/map/gl/skyline-packer.ts";

describe("the sprite atlas's packer", () => {
  it("fits eight million pixels of mixed sizes, in any order, into a phone's largest texture", () => {
    for (let seed = 0; seed < 10; seed++) {
      const packer = new SkylinePacker();
      const tiles = [];
      for (let area = 0; area < 8e6;) {
        const side = 40 + 560 * randomAt(seed, tiles.length) ** 3;
        const tile = packer.place(side * (0.6 + 0.8 * randomAt(seed, tiles.length, 1)), side);
        area += tile.width * tile.height;
        tiles.push(tile);
      }
      assert.ok(Math.max(packer.width, packer.height) <= 4096, `seed ${seed}: ${packer.height} high`);
      const endsBefore = (a, b) => a.x + a.width < b.x || a.y + a.height < b.y;
      tiles.forEach((tile, at) => {
        assert.ok(tile.x + tile.width <= packer.width && tile.y + tile.height <= packer.height);
        assert.ok(tiles.slice(0, at).every((other) => endsBefore(tile, other) || endsBefore(other, tile)));
      });
    }
  });
});
