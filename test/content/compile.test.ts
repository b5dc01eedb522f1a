import assert from "node:assert/strict";
import { compileAbility } from "../../content/compile.ts";

describe("compiling an ability", () => {
  const splash = { cooldownTicks: 20, rangeMeters: 20, radiusMeters: 3 };

  for (const effect of [
    "damage",
    "burnPerSecond",
    "poisonPerSecond",
    "oilTicks",
    "knockbackMeters",
    "routTicks",
  ])
    it(`aims a splash of ${effect} alone at a crowd`, () =>
      assert.equal(compileAbility({ ...splash, [effect]: 5 }, 0, 0).enoughTargets, 2));

  it("seeks no crowd for a splash that only heals", () =>
    assert.equal(compileAbility({ ...splash, heal: 5 }, 0, 0).enoughTargets, undefined));
});

describe("a splash", () => {
  it("seeks a crowd of the size that its content asks for", () => {
    const shell = { cooldownTicks: 20, rangeMeters: 30, radiusMeters: 4, damage: 5 };
    const sought = (more) => compileAbility({ ...shell, ...more }, 0, 0).enoughTargets;
    assert.deepEqual([sought({}), sought({ minTargets: 10 }), sought({ enoughTargets: 150 })], [2, 10, 150]);
  });
});
