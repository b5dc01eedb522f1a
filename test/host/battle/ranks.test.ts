import assert from "node:assert/strict";
import fc from "fast-check";
import { drawInCohorts } from "../../../host/battle/ranks.ts";
import { randomStream } from "../../../host/common/random.ts";

/** The archetype in each place: 0 and 1 are leaders, and 2 and 3 are not. */
function order(counts, cohorts, places) {
  const ranks = counts.map((left, archetype) => ({ archetype, isLeader: archetype < 2, left }));
  const draw = drawInCohorts(ranks, cohorts, places, randomStream(1, "test"));
  return Array.from({ length: places }, () => {
    const rank = draw();
    rank.left--;
    return rank.archetype;
  });
}

describe("cohorts", () => {
  it("stand in the middle of equal parts of a Tide", () => {
    assert.equal(order([6, 0, 12, 0], 3, 18).join(""), "220022220022220022");
  });

  it("give leaders their share of the places, and take no goblin that the wave lacks", () => {
    const counts = fc.array(fc.nat(30), { minLength: 4, maxLength: 4 });
    fc.assert(
      fc.property(counts, fc.integer({ min: 1, max: 64 }), fc.nat(120), (counts, cohorts, room) => {
        const size = counts[0] + counts[1] + counts[2] + counts[3];
        const places = Math.min(room, size);
        const placed = order(counts, cohorts, places);
        const [chiefs, warlords, runts, scouts] = counts.map((count, archetype) => {
          const found = placed.filter((it) => it === archetype).length;
          assert.ok(found <= count);
          return found;
        });
        assert.ok(Math.abs((chiefs + warlords) * size - (counts[0] + counts[1]) * places) <= size / 2);
        assert.equal(chiefs + warlords + runts + scouts, places);
      }),
      { seed: 1 },
    );
  });
});
