import assert from "node:assert/strict";
import { stockContentFiles } from "../../../host/index.ts";

describe("the stock content's advice", () => {
  const { "goblins.json": goblins, "structures.json": structures } = stockContentFiles();

  it("says what every goblin fears", () => {
    assert.deepEqual(
      goblins.templates.filter(({ fears }) => !fears),
      [],
    );
  });

  it("says what every tower, and every building that shoots, is good against", () => {
    const shooters = structures.buildings.filter(({ tiers }) => tiers[0].ability?.damage);
    assert.deepEqual(
      [...structures.towers, ...shooters].filter(({ goodAgainst }) => !goodAgainst),
      [],
    );
  });
});
