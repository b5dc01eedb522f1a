import { median } from "../../host/common/statistics.ts";
import { createGame, type Game, stockContentFiles } from "../../host/index.ts";
import type { Clock } from "../../host/tools/compare/timed-siege.ts";
import { formatCount, formatNumber } from "../../host/tools/format.ts";
import { mustCall } from "../must-call.ts";
import type { Suite } from "../results.ts";
import { measureMs } from "../timing.ts";

const ZONES = 15 * 11;
/** Each is a wall from one side of the village to the other, north of the Endgate. */
const ROWS = { few: 2, many: 21 };
const [WEST, EAST, NORTH] = [560, 1039, 274];
const REPEATS = 15;

/** Stock content, on land that can all be bought. */
function openLandContent(): Record<string, object> {
  const files = stockContentFiles();
  const land = files["land.json"] as { terrain: object };
  const terrain = { ...land.terrain, waterPercent: 0, rockPercent: 0, forestPercent: 0, boulders: 0 };
  return {
    ...files,
    "land.json": { ...land, terrain, zonePriceGrowth: 1 },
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

/** The median time to build one more cell and take the snapshot that shows it. */
function commandMs(nowMs: Clock, game: Game): number {
  const times = Array.from({ length: REPEATS }, (_, step) =>
    measureMs(nowMs, () => {
      mustCall(game, "building.wall_chain.place", { points: [{ x: WEST + step, y: NORTH + 1 }] });
      game.snapshot();
    }),
  );
  return median(times);
}

const wallCells = (game: Game): number => game.sharedSnapshot().wallPieces.length;

export const suite: Suite = async (nowMs) => {
  const [large, small] = [await createVillage(ROWS.many), await createVillage(ROWS.few)];
  const [largeCells, smallCells] = [wallCells(large), wallCells(small)];
  const [largeMs, smallMs] = [commandMs(nowMs, large), commandMs(nowMs, small)];
  const described = (ms: number, cells: number): string =>
    `${formatNumber(ms)} ms with ${formatCount(cells)}`;
  return {
    targets: [
      {
        measure: "a command and snapshot, for each wall cell: 10,000 cells / 1,000",
        ratio: largeMs / largeCells / (smallMs / smallCells),
        atMost: 1,
        from: `${described(largeMs, largeCells)}, ${described(smallMs, smallCells)}; all ${ZONES} zones owned`,
      },
    ],
  };
};
