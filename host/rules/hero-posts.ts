import { cellRect, cellsOf, centerOf, contains, neighborsOf, expandRect } from "../common/geometry.ts";
import type { Point, Rect } from "../engine/specs.ts";
import { isOpenGround } from "../map/battlefield.ts";
import { cellKey, ENDGATE, envelopeRect, MAP } from "../map/dimensions.ts";
import type { Run, RunContext } from "../state/run.ts";
import type { Village } from "../state/village-schema.ts";
import { isRuin, type Layout, layoutOf } from "./structure-index.ts";

type Footing = "open" | "gate" | "solid";
type CellTest = (cell: Point) => boolean;

/** Heroes stand on open ground, gates and ruins. */
export function canStand(context: RunContext, point: Point): boolean {
  return footingAt(context, layoutOf(context), point) !== "solid";
}

function footingAt({ map }: RunContext, { wallAt, buildingAt }: Layout, point: Point): Footing {
  if (!isOpenGround(map, point) || contains(ENDGATE, point)) return "solid";
  const structures = [wallAt.get(cellKey(point)), buildingAt.get(cellKey(point))];
  const standing = structures.filter((structure) => structure && !isRuin(structure.state));
  if (standing.length === 0) return "open";
  return standing.every((structure) => structure?.role === "gate") ? "gate" : "solid";
}

/**
 * The run with each hero whose post has been built on moved to the nearest free cell of the open space that
 * it stood in, in the village `before`. Where a new wall divides that space, it takes the Endgate's side.
 */
export function withHeroesOffStructures(context: RunContext, before: Village = context.run.village): Run {
  const { run } = context;
  if (run.roster.every(({ post }) => canStand(context, post))) return run;
  const layout = layoutOf(context);
  const oldLayout = layoutOf({ ...context, run: { ...run, village: before } });
  const isFree: CellTest = (cell) => footingAt(context, layout, cell) === "open";
  const wasFree: CellTest = (cell) => footingAt(context, oldLayout, cell) === "open";

  const roster = run.roster.map((hero) => {
    const { post } = hero;
    if (footingAt(context, layout, post) !== "solid") return hero;
    const start = { x: Math.floor(post.x), y: Math.floor(post.y) };
    const inOldSpace = wasFree(start) ? nearestCells(start, wasFree, isFree) : [];
    const cells =
      inOldSpace.length > 0 ? inOldSpace : nearestCells(start, (cell) => contains(MAP, cell), isFree);
    const distanceSquared = ({ x, y }: Point): number =>
      (x - post.x) * (x - post.x) + (y - post.y) * (y - post.y);
    const spots = cells
      .map((cell) => centerOf(cellRect(cell)))
      .sort((a, b) => distanceSquared(a) - distanceSquared(b));
    return {
      ...hero,
      post: firstOnEndgateSide(spots, villageBounds(run.village), isFree) ?? spots[0] ?? post,
    };
  });
  return { ...run, roster };
}

/** The cells that can be reached from `starts` by edges, a step's worth at a time. */
function* spread(starts: readonly Point[], passes: CellTest): Generator<readonly Point[]> {
  const seen = new Set(starts.map(cellKey));
  const isNew: CellTest = (cell) => !seen.has(cellKey(cell)) && Boolean(seen.add(cellKey(cell)));
  for (
    let cells = starts;
    cells.length > 0;
    cells = cells.flatMap(neighborsOf).filter(isNew).filter(passes)
  ) {
    yield cells;
  }
}

/** The wanted cells that are the fewest steps away, and those a step farther, such as the inside of a corner. */
function nearestCells(start: Point, passes: CellTest, wanted: CellTest): Point[] {
  let nearest: Point[] = [];
  for (const cells of spread([start], passes)) {
    if (nearest.length > 0) return [...nearest, ...cells.filter(wanted)];
    nearest = cells.filter(wanted);
  }
  return nearest;
}

/** The first spot from which the Endgate can be reached without a gate. */
function firstOnEndgateSide(spots: readonly Point[], bounds: Rect, isFree: CellTest): Point | undefined {
  const keys = spots.map(cellKey);
  const reached = new Set<number>();
  for (const cells of spread(cellsOf(ENDGATE), (cell) => contains(bounds, cell) && isFree(cell))) {
    for (const key of cells.map(cellKey)) if (keys.includes(key)) reached.add(key);
    if (reached.has(keys[0] ?? -1)) break;
  }
  return spots.find((spot) => reached.has(cellKey(spot)));
}

/** Holds every structure, and a way round them all. */
export function villageBounds({ zones }: Village): Rect {
  const radiusX = Math.max(...zones.map(({ zoneX }) => Math.abs(zoneX)));
  const radiusY = Math.max(...zones.map(({ zoneY }) => Math.abs(zoneY)));
  return expandRect(envelopeRect({ radiusX, radiusY }), 1);
}
