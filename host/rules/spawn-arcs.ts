/** Where a wave enters. Arcs are shares of the perimeter's sides, so they move outward with it. */
import { SIDES } from "../../content/schemas/waves.ts";
import { clamp, contains } from "../common/geometry.ts";
import type { Rect } from "../engine/specs.ts";
import type { Battlefield } from "../map/battlefield.ts";
import { MAP } from "../map/dimensions.ts";
import { TILE_METERS, tileCenter, tilesUnder } from "../map/tiles.ts";
import type { RunContext } from "../state/run.ts";
import { type Arc, MAX_ARC_DEPTH_METERS, type SpawnArc } from "../state/wave-schema.ts";
import { perimeterAfter, zonesBought } from "./land.ts";

/** An arc that terrain leaves less of its area than this grows until it has that much. */
const MIN_OPEN_SHARE = 0.6;
const GROWTH = 1.25;

/** Measured: what a square metre of an entrance takes at once, and what a metre of its front passes on in a tick. */
const BODIES_PER_SQUARE_METER = 0.7;
const BODIES_PER_FRONT_METER = 0.04;
/** A front only passes bodies on at that rate if it has room behind it for this many ticks of them. */
const BACKLOG_TICKS = 100;
/** A drill spreads to the other sides before it goes deeper than this. */
const SPREAD_DEPTH_METERS = 64;

export function perimeterOf({ content, run }: RunContext): Rect {
  return perimeterAfter(content, zonesBought(run.village));
}

/** North and south arcs take in the corners that they reach, so no two arcs overlap. */
export function arcRect(perimeter: Rect, { side, from, to, depthMeters }: Arc): Rect {
  const right = perimeter.x + perimeter.width;
  const bottom = perimeter.y + perimeter.height;
  if (side === "east" || side === "west") {
    const x = side === "east" ? right : perimeter.x - depthMeters;
    const top = perimeter.y + Math.floor(from * perimeter.height);
    return onMap(x, top, x + depthMeters, perimeter.y + Math.ceil(to * perimeter.height));
  }
  const y = side === "south" ? bottom : perimeter.y - depthMeters;
  const west = perimeter.x + (from === 0 ? -depthMeters : Math.floor(from * perimeter.width));
  const east = to === 1 ? right + depthMeters : perimeter.x + Math.ceil(to * perimeter.width);
  return onMap(west, y, east, y + depthMeters);
}

function onMap(left: number, top: number, right: number, bottom: number): Rect {
  const x = Math.max(0, left);
  const y = Math.max(0, top);
  return { x, y, width: Math.min(MAP.width, right) - x, height: Math.min(MAP.height, bottom) - y };
}

export function openTiles(map: Battlefield, rect: Rect): number[] {
  return tilesUnder(rect).filter((tile) => map.costs[tile] && contains(rect, tileCenter(tile)));
}

function openArea(map: Battlefield, rect: Rect): number {
  return openTiles(map, rect).length * TILE_METERS * TILE_METERS;
}

function enlarge({ side, from, to, depthMeters }: Arc): Arc {
  const width = Math.min(1, (to - from) * GROWTH);
  const start = clamp((from + to - width) / 2, 0, 1 - width);
  return {
    side,
    from: start,
    to: start >= 1 - width ? 1 : start + width,
    depthMeters: Math.min(MAX_ARC_DEPTH_METERS, Math.ceil(depthMeters * GROWTH)),
  };
}

/** The arcs on today's perimeter, each with open ground in it. */
export function spawnArcs(context: RunContext, arcs: readonly Arc[]): SpawnArc[] {
  const perimeter = perimeterOf(context);
  return arcs.map((planned) => {
    const rect = arcRect(perimeter, planned);
    const wanted = MIN_OPEN_SHARE * rect.width * rect.height;
    let arc = planned;
    while (
      arc.depthMeters < MAX_ARC_DEPTH_METERS &&
      openArea(context.map, arcRect(perimeter, arc)) < wanted
    ) {
      arc = enlarge(arc);
    }
    return { side: arc.side, ...arcRect(perimeter, arc) };
  });
}

/** Widens and deepens arcs until they can let this many bodies in at this rate, or cover all that there is. */
export function enlargeArcs(
  context: RunContext,
  planned: readonly Arc[],
  bodies: number,
  bodiesPerTick: number,
): readonly Arc[] {
  const perimeter = perimeterOf(context);
  let arcs = planned;
  for (;;) {
    let room = 0;
    let flowPerTick = 0;
    for (const arc of arcs) {
      const rect = arcRect(perimeter, arc);
      const sideMeters = arc.side === "east" || arc.side === "west" ? perimeter.height : perimeter.width;
      room += openArea(context.map, rect) * BODIES_PER_SQUARE_METER;
      flowPerTick += (arc.to - arc.from) * sideMeters * BODIES_PER_FRONT_METER;
    }
    const needed = flowPerTick >= bodiesPerTick ? Math.min(bodies, bodiesPerTick * BACKLOG_TICKS) : bodies;
    const depthMeters = Math.min(...arcs.map((arc) => arc.depthMeters));
    const unused = SIDES.filter((side) => !arcs.some((arc) => arc.side === side));
    if (room >= needed || (depthMeters === MAX_ARC_DEPTH_METERS && unused.length === 0)) return arcs;

    const spreads = depthMeters >= SPREAD_DEPTH_METERS && unused.length > 0;
    arcs = spreads
      ? [...arcs, ...unused.map((side) => ({ side, from: 0, to: 1, depthMeters }))]
      : arcs.map(enlarge);
  }
}
