/** Against a mixed horde, what saves the village of slab-and-depth.check.ts is its whole design, and no part alone. */
import assert from "node:assert/strict";
import { createGame, stockContentFiles } from "../../host/index.ts";
import { DEPTH, drill, load, POOL, SLAB } from "../host/stock/depth.ts";
import {
  assertLost,
  buildTowers,
  buildWall,
  layTraps,
  spreadOver,
  square,
  structureCost,
} from "../host/stock/set-piece.ts";

/** The stock drill is mostly runts, and fire alone answers those. This one comes from two sides, and is mostly not. */
function mixedDrills() {
  const content = stockContentFiles();
  const weights = { Scout: 28, Warrior: 28, Raider: 12, Sapper: 8, Runt: 24, BoneShaman: 0.5 };
  Object.assign(content["waves.json"].drill, {
    mix: Object.entries(weights).map(([id, weight]) => ({ template: `Goblin${id}`, weight })),
    arcs: [
      { turn: 0, widthPercent: 70 },
      { turn: 1, widthPercent: 40 },
    ],
  });
  // The shortcuts must fail by what they are, and not for lack of land.
  for (const trap of content["structures.json"].traps) delete trap.mostPerZone;
  return content;
}

const rings = (first, count, step) =>
  Array.from({ length: count }, (_, index) => square(first + index * step));
const lightOil = (game) => buildTowers(game, "fire", spreadOver(6, 1), 3);

/** Each is built round one stone wall, and spends about the slab's cost on a single idea. */
const SHORTCUTS = {
  "fire towers alone"(game) {
    buildWall(game, square(13), 3);
    buildTowers(game, "fire", spreadOver(13, 7), 3);
  },
  "a carpet of spikes": (game) => layTraps(game, "spikes", ...rings(7, 16, 1)),
  "a field of powder kegs": (game) => layTraps(game, "keg", ...rings(11, 6, 7)),
  "a carpet of oil and one fire tower"(game) {
    lightOil(game);
    layTraps(game, "oil", ...rings(7, 12, 1));
  },
  "spaced rings of oil and one fire tower"(game) {
    lightOil(game);
    layTraps(game, "oil", ...rings(12, 6, 6));
  },
  "oil, tar and one fire tower"(game) {
    lightOil(game);
    layTraps(game, "oil", ...rings(12, 5, 7));
    layTraps(game, "tar", ...rings(11, 5, 7));
  },
  "bombards over a carpet of tar"(game) {
    buildTowers(game, "bombard", spreadOver(6, 12), 2);
    layTraps(game, "tar", ...rings(7, 14, 1));
  },
};

describe("the defence in depth", () => {
  let game;
  before(async () => (game = await createGame({ maxLiveEnemies: POOL, content: mixedDrills() })));

  it("clears 17,000", () => {
    load(game, DEPTH);
    assert.equal(drill(game, 17_000).outcome, "cleared");
  });

  it("falls to 40,000", () => {
    load(game, DEPTH);
    assertLost(drill(game, 40_000));
  });

  const withoutTraps = ({ village }) => (village.traps = []);
  const withoutFire = ({ village }) =>
    (village.towers = village.towers.filter(({ kind }) => kind !== "fire"));
  for (const [parts, edits] of Object.entries({
    traps: [withoutTraps],
    "fire towers": [withoutFire],
    "traps and fire towers": [withoutTraps, withoutFire],
  })) {
    it(`falls to 17,000 without its ${parts}`, () => {
      load(game, DEPTH, (save) => edits.forEach((edit) => edit(save)));
      assertLost(drill(game, 17_000));
    });
  }

  it("falls to 17,000 with only its walls and one fire tower", () => {
    load(game, DEPTH, ({ village }) => {
      const tower = village.towers.find(({ kind }) => kind === "fire");
      Object.assign(village, { traps: [], towers: [{ ...tower, tier: 3 }] });
    });
    assertLost(drill(game, 17_000));
  });

  for (const [shortcut, build] of Object.entries(SHORTCUTS)) {
    it(`cannot be replaced by ${shortcut}`, () => {
      load(game, SLAB);
      const budget = structureCost(game);
      load(game, DEPTH, (save) => {
        save.energy = 2 * budget;
        Object.assign(save.village, { walls: [], towers: [], traps: [] });
      });
      buildWall(game, square(6), 2);
      build(game);
      assert.ok(structureCost(game) > 0.8 * budget, `It cost only ${structureCost(game)}.`);
      assertLost(drill(game, 17_000));
    });
  }
});
