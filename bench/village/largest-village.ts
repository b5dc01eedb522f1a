import assert from "node:assert/strict";
import { median } from "../../host/common/statistics.ts";
import { createGame, type Game, stockContentFiles } from "../../host/index.ts";
import { formatCount, formatNumber } from "../../host/tools/format.ts";
import { diffSnapshots } from "../../server/stream/snapshot-diff.ts";
import { mustCall } from "../must-call.ts";
import type { Suite } from "../results.ts";
import { type Tickable, timeInterleaved } from "../timing.ts";

const ZONES = 15 * 11;
/** Each is a wall from one side of the village to the other, north of the Endgate. */
const ROWS = { few: 2, many: 21 };
const [WEST, EAST, NORTH] = [560, 1039, 274];
/** The first of them warm the code up, and are not counted. */
const [REPEATS, WARM_UP] = [400, 100];

/** Stock content, on land that can all be bought. */
function openLandContent(): Record<string, object> {
  const files = stockContentFiles();
  const land = files["land.json"] as { terrain: object };
  const terrain = { ...land.terrain, waterPercent: 0, rockPercent: 0, forestPercent: 0, boulders: 0 };
  return {
    ...files,
    "land.json": { ...land, terrain, landforms: [], zonePriceGrowth: 1 },
    "economy.json": { ...files["economy.json"], startingEnergy: 100_000 },
  };
}

async function createVillage(rows: number): Promise<Game> {
  const game = await createGame({ content: openLandContent() });
  for (let owned = 9; owned < ZONES; owned++) {
    const zone = game.sharedSnapshot().zones.find(({ state }) => state === "purchasable");
    mustCall(game, "village.zone.purchase", { zoneX: zone?.zoneX, zoneY: zone?.zoneY });
  }
  for (let y = NORTH; y < NORTH + 2 * rows; y += 2) {
    mustCall(game, "building.wall_chain.place", { points: [WEST, EAST].map((x) => ({ x, y })) });
  }
  return game;
}

/** Each tick builds one more cell, and does what a server then does: takes the snapshot, and finds what changed. */
function builder(game: Game): Tickable {
  let [x, held] = [WEST, game.sharedSnapshot()];
  return {
    tick() {
      mustCall(game, "building.wall_chain.place", { points: [{ x: x++, y: NORTH + 1 }] });
      const snapshot = game.sharedSnapshot();
      assert.ok(diffSnapshots(held, snapshot)?.wallPieces, "No wall was built.");
      held = snapshot;
    },
  };
}

export const suite: Suite = async (nowMs) => {
  const villages = [await createVillage(ROWS.many), await createVillage(ROWS.few)] as const;
  const cells = villages.map((game) => formatCount(game.sharedSnapshot().wallPieces.length));
  const [largeMs = NaN, smallMs = NaN] = timeInterleaved(nowMs, REPEATS, villages.map(builder)).map((ms) =>
    median(ms.slice(WARM_UP)),
  );
  const copiers = villages.map((game) => ({ tick: () => void game.snapshot() }));
  const copyMs = timeInterleaved(nowMs, 30, copiers).map((ms) => formatNumber(median(ms)));
  return {
    targets: [
      {
        measure: "a one-cell command with its snapshot and difference, 10,000 wall cells / 1,000",
        ratio: largeMs / smallMs,
        atMost: 2,
        from:
          `${formatNumber(largeMs)} ms / ${formatNumber(smallMs)} ms, from ${cells.join(" and ")} cells on ${ZONES} zones; ` +
          `a copy by \`snapshot()\` adds ${copyMs.join(" ms and ")} ms`,
      },
    ],
  };
};
