/** Getting the Endgate walled in, from whatever the player has built. */
import { entryAt } from "../../content/lookup.ts";
import { placeWallChain } from "../commands/wall-chain.ts";
import { contains, expandRect, neighborsOf } from "../common/geometry.ts";
import { sortedBy } from "../common/statistics.ts";
import type { Point, Rect } from "../engine/specs.ts";
import { cellKey, CENTER, ENDGATE } from "../map/dimensions.ts";
import { staircase } from "../rules/polyline.ts";
import { joinedTo, layoutOf } from "../rules/structure-index.ts";
import type { RunContext } from "../state/run.ts";
import { boundsOfCells, enclosureOf, enclosureWith } from "./enclosure.ts";
import { type Advice, advise, middleOf, nearestFirst } from "./guide-advice.ts";

/** If something stands in the way of its ring, the guide tries these wider or narrower ones. */
const RING_OFFSETS = [0, 1, 2, 3, 4, -1, -2];
/** Only the loose ends nearest the Endgate are tried in pairs. */
const MAX_LOOSE_ENDS = 6;

function guideRing({ content }: RunContext): Rect {
  return expandRect({ ...CENTER, width: 0, height: 0 }, content.guide.ringRadiusMeters);
}

/** Of the wall round the Endgate, or of the guide's own ring while there is none. */
export function wallBounds(context: RunContext): Rect {
  return enclosureOf(context)?.bounds ?? guideRing(context);
}

/** The closed polyline through a rectangle's outermost cells. */
export function outlineOf({ x, y, width, height }: Rect): Point[] {
  const [east, south] = [x + width - 1, y + height - 1];
  return [
    { x, y },
    { x: east, y },
    { x: east, y: south },
    { x, y: south },
    { x, y },
  ];
}

export function* wallAdvice(context: RunContext): Generator<Advice> {
  const { village, currentWave, retry } = context.run;
  if (enclosureOf(context)) return;
  const ring = guideRing(context);
  // Half a ring's worth of wall that has held a wave is left open on purpose, as a funnel is.
  if (currentWave > 1 && !retry && village.walls.length >= ring.width + ring.height) return;

  for (const points of gaps(context))
    yield advise("close_wall", placeWallChain, { points }, middleOf(entryAt(points, 0)));
  for (const meters of RING_OFFSETS) {
    const points = outlineOf(expandRect(ring, meters));
    yield advise("build_wall", placeWallChain, { points }, middleOf(entryAt(points, 0)));
  }
}

/** For each way to finish the player's wall, the first line to build. The cheapest way comes first. */
function gaps(context: RunContext): Point[][] {
  const { wallAt } = layoutOf(context);
  const isMissing = (cell: Point): boolean => !wallAt.has(cellKey(cell));
  const ways = [...nearlyWholeRings(context), ...closingLines(context)].flatMap((lines) => {
    const unfinished = lines.find((line) => line.some(isMissing));
    if (!unfinished) return [];
    const rest = unfinished.slice(unfinished.findIndex(isMissing));
    const to = rest.find((_, at) => !rest[at + 1] || !isMissing(entryAt(rest, at + 1)));
    return {
      cells: lines.flat().filter(isMissing).length,
      points: [entryAt(rest, 0), to ?? entryAt(rest, 0)],
    };
  });
  return sortedBy(ways, ({ cells }) => cells).map(({ points }) => points);
}

/** The sides of each rectangle round the Endgate that is more than half built. */
function nearlyWholeRings(context: RunContext): Point[][][] {
  const { walls, wallAt } = layoutOf(context);
  const unvisited = new Set(walls);
  const runs = [walls];
  for (const wall of unvisited) {
    const run = joinedTo(wall, wallAt);
    for (const joined of run) unvisited.delete(joined);
    runs.push(run);
  }
  const rects = runs
    .filter((run) => run.length > 0)
    .map((run) => boundsOfCells(run.map(({ state }) => state)));
  return [guideRing(context), ...rects]
    .filter((rect) => outlineOf(expandRect(ENDGATE, 1)).every((corner) => contains(rect, corner)))
    .map((rect) =>
      outlineOf(rect).flatMap((to, at, all) => (at > 0 ? [staircase(entryAt(all, at - 1), to)] : [])),
    )
    .filter(
      (sides) => 2 * sides.flat().filter((cell) => wallAt.has(cellKey(cell))).length > sides.flat().length,
    );
}

/** Each straight line between two loose ends of wall that would close the Endgate in. */
function closingLines(context: RunContext): Point[][][] {
  const { wallAt } = layoutOf(context);
  const isLoose = (wall: Point): boolean =>
    neighborsOf(wall).filter((it) => wallAt.has(cellKey(it))).length === 1;
  const ends = nearestFirst(context.run.village.walls.filter(isLoose), CENTER).slice(0, MAX_LOOSE_ENDS);
  return ends
    .flatMap((from, at) => ends.slice(at + 1).map((to) => staircase(from, to)))
    .filter((line) => enclosureWith(context, line))
    .map((line) => [line]);
}
