import { createNoise2D } from "simplex-noise";
import { randomStream } from "../common/random.ts";
import type { Point } from "../engine/specs.ts";
import { type Battlefield, isOpenGround } from "./battlefield.ts";
import { MAP } from "./dimensions.ts";
import { routeFrom, routesToEndgate } from "./routes.ts";
import { COLUMNS, tileCenter, tilesUnder } from "./tiles.ts";

/** Each road comes from somewhere on one of these stretches of the map's edge. */
const GATEWAYS = [
  { x: 0, y: 200, width: 1, height: 500 },
  { x: MAP.width - 1, y: 200, width: 1, height: 500 },
  { x: 300, y: 0, width: 1000, height: 1 },
  { x: 300, y: MAP.height - 1, width: 1000, height: 1 },
];

const BEND_METERS = 70;
const SMOOTHING_TILES = 4;
const TILES_BETWEEN_POINTS = 2;

/** Winding tracks from the map's edges to the Endgate. They are scenery: nothing else reads them. */
export function layRoads(map: Battlefield): Point[][] {
  const random = randomStream(map.seed, "roads");
  const noise = createNoise2D(random);
  const roadCosts = map.costs.map((cost, tile) => {
    const { x, y } = tileCenter(tile);
    const swell = 1 + noise(x / BEND_METERS, y / BEND_METERS);
    return cost && 2 * cost + Math.round(3 * swell * swell) + (hugsObstacle(map, tile) ? 30 : 0);
  });
  const routes = routesToEndgate(roadCosts);
  return GATEWAYS.flatMap((gateway) => {
    const starts = tilesUnder(gateway).filter((tile) => map.costs[tile]);
    const start = starts[Math.floor(random() * starts.length)];
    return start === undefined ? [] : [smooth(map, routeFrom(routes, start).map(tileCenter))];
  });
}

function hugsObstacle({ costs }: Battlefield, tile: number): boolean {
  return [-2, 0, 2].some((down) => [-2, 0, 2].some((right) => costs[tile + down * COLUMNS + right] === 0));
}

/** A moving average, which narrows toward the ends so that they stay put, and where it would leave open ground. */
function smooth(map: Battlefield, track: Point[]): Point[] {
  const last = track.length - 1;
  return track.flatMap((point, index) => {
    if (index % TILES_BETWEEN_POINTS > 0 && index < last) return [];
    for (let reach = Math.min(SMOOTHING_TILES, index, last - index); reach > 0; reach--) {
      const near = track.slice(index - reach, index + reach + 1);
      const mean = (axis: keyof Point): number =>
        Math.round((10 * near.reduce((sum, it) => sum + it[axis], 0)) / near.length) / 10;
      const smoothed = { x: mean("x"), y: mean("y") };
      if (isOpenGround(map, smoothed)) return smoothed;
    }
    return point;
  });
}
