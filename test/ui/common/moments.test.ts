import assert from "node:assert/strict";
import { MomentFinder } from "../../../ui/common/moments.ts";

const BOSS = { id: 4, name: "Grubnak", x: 10, y: 20 };

const wall = (...broken: number[]) =>
  Array.from({ length: 60 }, (_, x) => ({
    x,
    y: 0,
    breached: broken.includes(x),
    geometry: { x, y: 0, width: 1, height: 1 },
  }));

/** Each call moves a fight on by these changes, and gives its moments. */
function fight(start = {}) {
  const finder = new MomentFinder();
  const run = { serial: 1, phase: "combat", playback: null };
  let game = { run, wallPieces: wall(), traps: [{ trapId: "keg" }], combatEvents: [], bosses: [], ...start };
  assert.deepEqual(finder.next(game), []);
  return (changes) => finder.next((game = { ...game, ...changes, run: { ...game.run, ...changes.run } }));
}

let lastId = 0;
const blasts = (...rows: object[]) => ({
  combatEvents: rows.map((row) => ({
    id: ++lastId,
    kind: "blast",
    tick: 0,
    x: 0,
    y: 0,
    defenderId: "keg",
    archetype: null,
    ...row,
  })),
});

describe("a fight's moments", () => {
  it("take each new gap in a wall for one breach, however wide it grows", () => {
    const next = fight({ wallPieces: wall(0) });
    const places = (...broken) => next({ wallPieces: wall(...broken) }).map(({ kind, x }) => [kind, x]);
    assert.deepEqual(places(0, 5), []);
    assert.deepEqual(places(0, 5, 30, 31, 55), [
      ["breach", 30.5],
      ["breach", 55.5],
    ]);
    assert.deepEqual(places(0, 5, 30, 31, 32, 55), []);
  });

  it("count a chain of kegs and bombers from its third blast, under one id", () => {
    const next = fight();
    assert.deepEqual(next(blasts({}, { x: 10, tick: 5 })), []);
    const [third] = next(blasts({ x: 20, tick: 10, defenderId: null, archetype: 7 }));
    assert.deepEqual([third.kind, third.blasts, third.x], ["chain", 3, 20]);
    assert.deepEqual(next({}), []);
    assert.deepEqual(next(blasts({ x: 30, tick: 15 })), [{ ...third, blasts: 4, x: 30 }]);
  });

  it("make no chain of shells, or of blasts that are far apart in place or time", () => {
    for (const rowAt of [
      () => ({ defenderId: "mortar" }),
      (at) => ({ x: 30 * at }),
      (at) => ({ tick: 40 * at }),
    ])
      assert.deepEqual(fight()(blasts(...[0, 1, 2, 3].map(rowAt))), []);
  });

  it("mark a boss's death, even as the last of its wave, but not its victory, a load or a replay's jump", () => {
    const slain = (changes) => fight({ bosses: [BOSS] })({ bosses: [], ...changes }).map(({ name }) => name);
    const ending = (outcome) => ({ run: { phase: "planning" }, lastOutcome: { outcome } });
    assert.deepEqual([{}, ending("cleared")].map(slain), [["Grubnak"], ["Grubnak"]]);
    const others = [ending("failed"), { run: { serial: 2 } }, { run: { playback: { seekingTick: 9 } } }];
    assert.deepEqual(others.flatMap(slain), []);
  });
});
