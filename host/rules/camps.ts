/**
 * Where a Tide stands as the horn sounds. Camps lie on a jittered grid outside the perimeter, and fill in order of
 * their distance from the wave's arcs. Neither the places nor the order depend on the Tide's size.
 */
import { entryAt } from "../../content/lookup.ts";
import { cellsOf, clamp, contains, expandRect } from "../common/geometry.ts";
import { type Random, randomStream } from "../common/random.ts";
import type { Point, Rect } from "../engine/specs.ts";
import { type Battlefield, isOpenGround } from "../map/battlefield.ts";
import { CENTER, MAP } from "../map/dimensions.ts";
import { ROUTE_COST_PER_METER } from "../map/routes.ts";
import { COLUMNS, TILE_METERS, tileAt } from "../map/tiles.ts";
import type { RunContext } from "../state/run.ts";
import type { SpawnArc, Wave } from "../state/wave-schema.ts";
import { perimeterOf, spawnArcs } from "./spawn-arcs.ts";

/** `x` and `y` are its fire. */
export interface Camp extends Point {
  radiusMeters: number;
  /** Each by `cellKey`, with room for `BODIES_PER_CELL`. */
  cells: number[];
}

/** A crowd jams at four to a square metre. */
export const BODIES_PER_CELL = 3;

/** As shares of the grid's spacing. A camp is a disc with smaller ones round it. */
const JITTER = 0.2;
const RADIUS = 0.4;
const LOBE_RADIUS = { least: 0.14, most: 0.26 };
const LOBE_OFFSET = 0.4;
const LOBES = 5;
/** Ground at this share of a disc's squared radius is always taken, and ever less of it out to the rim. */
const SOLID_SHARE = 0.7;
/** What a metre beyond the end of an arc, and one of detour round terrain, count for against one behind the arc. */
const SIDEWAYS_WEIGHT = 2;
const DETOUR_WEIGHT = 0.5;

/** The camps that this many of the wave would fill, or all that the map has room for; none if it is no Tide. */
export function campsOf(context: RunContext, wave: Wave, bodies: number): Camp[] {
  if (!wave.tide || bodies === 0) return [];
  const { map } = context;
  const spacing = wave.tide.campMeters;
  const random = randomStream(wave.streamSeed, "camps");
  const perimeter = perimeterOf(context);
  const radiusMeters = Math.round(RADIUS * spacing);
  const tooNear = expandRect(perimeter, radiusMeters);
  const sites = gridOfSites(spacing, random).filter((it) => isOpenGround(map, it) && !contains(tooNear, it));

  const ground = new FreeGround(map, perimeter);
  const camps: Camp[] = [];
  let room = 0;
  const widen = (camp: Camp, discs: Disc[]): void => {
    const cells = discs.flatMap((disc) => ground.take(disc, random));
    camp.cells = camp.cells.concat(cells);
    room += cells.length * BODIES_PER_CELL;
  };
  for (const site of nearestFirst(sites, map, perimeter, spawnArcs(context, wave.arcs))) {
    if (room >= bodies) return camps;
    const camp = { ...site, radiusMeters, cells: [] };
    camps.push(camp);
    widen(camp, discsOf(site, spacing, random));
  }
  // With every site taken, the camps run together.
  for (const camp of camps) if (room < bodies) widen(camp, [{ x: camp.x, y: camp.y, radius: spacing }]);
  return camps;
}

/** Every other row is shifted, so that no straight lane runs through the camps. */
function gridOfSites(spacing: number, random: Random): Point[] {
  const jittered = (place: number): number => Math.floor((place + JITTER * (2 * random() - 1)) * spacing);
  const [width, height] = [Math.ceil(MAP.width / spacing), Math.ceil(MAP.height / spacing)];
  return cellsOf({ x: 0, y: 0, width, height }).map(({ x, y }) => ({
    x: jittered(x + 0.25 + (y % 2) / 2),
    y: jittered(y + 0.5),
  }));
}

/** Each arc's best site counts as near, so that no arc is left without a camp. */
function nearestFirst(sites: Point[], map: Battlefield, perimeter: Rect, arcs: SpawnArc[]): Point[] {
  const byArc = arcs.map((arc) => {
    const meters = sites.map(
      (site) => metersFromArc(site, perimeter, arc) + DETOUR_WEIGHT * detourOf(map, site),
    );
    const least = meters.reduce((a, b) => Math.min(a, b), Infinity);
    return meters.map((it) => it - least);
  });
  return sites
    .map((site, index) => ({ site, meters: Math.min(...byArc.map((meters) => entryAt(meters, index))) }))
    .sort((a, b) => a.meters - b.meters)
    .map(({ site }) => site);
}

function metersFromArc(site: Point, perimeter: Rect, { side, x, y, width, height }: SpawnArc): number {
  const behind = {
    north: perimeter.y - site.y,
    south: site.y - perimeter.y - perimeter.height,
    west: perimeter.x - site.x,
    east: site.x - perimeter.x - perimeter.width,
  }[side];
  const beyond =
    side === "north" || side === "south"
      ? site.x - clamp(site.x, x, x + width)
      : site.y - clamp(site.y, y, y + height);
  return Math.abs(behind) + SIDEWAYS_WEIGHT * (Math.abs(beyond) + Math.max(0, -behind));
}

/** How much longer the march from here is than a straight line. */
function detourOf(map: Battlefield, site: Point): number {
  const [across, down] = [site.x - CENTER.x, site.y - CENTER.y];
  const marchMeters = entryAt(map.routes.cost, tileAt(site)) / ROUTE_COST_PER_METER;
  return marchMeters - Math.sqrt(across * across + down * down);
}

interface Disc extends Point {
  radius: number;
}

function discsOf({ x, y }: Point, spacing: number, random: Random): Disc[] {
  const offset = (): number => LOBE_OFFSET * spacing * (2 * random() - 1);
  const lobes = Array.from({ length: LOBES }, () => ({
    x: x + offset(),
    y: y + offset(),
    radius: spacing * (LOBE_RADIUS.least + random() * (LOBE_RADIUS.most - LOBE_RADIUS.least)),
  }));
  return [{ x, y, radius: RADIUS * spacing }, ...lobes];
}

/** The open cells outside the perimeter that no camp has yet. */
class FreeGround {
  readonly #taken = new Uint8Array(MAP.width * MAP.height);

  constructor(
    private readonly map: Battlefield,
    { x, y, width, height }: Rect,
  ) {
    for (let row = y; row < y + height; row++)
      this.#taken.fill(1, row * MAP.width + x, row * MAP.width + x + width);
  }

  take({ x, y, radius }: Disc, random: Random): number[] {
    const cells: number[] = [];
    const [left, right] = [Math.max(0, Math.ceil(x - radius)), Math.min(MAP.width - 1, x + radius)];
    for (let row = Math.max(0, Math.ceil(y - radius)); row <= Math.min(MAP.height - 1, y + radius); row++) {
      const firstTile = Math.floor(row / TILE_METERS) * COLUMNS;
      for (let column = left; column <= right; column++) {
        const cell = row * MAP.width + column;
        const share = ((column - x) * (column - x) + (row - y) * (row - y)) / (radius * radius);
        if (share > 1 || this.#taken[cell] || !this.map.costs[firstTile + Math.floor(column / TILE_METERS)])
          continue;
        if (share > SOLID_SHARE && share > SOLID_SHARE + random() * (1 - SOLID_SHARE)) continue;
        this.#taken[cell] = 1;
        cells.push(cell);
      }
    }
    return cells;
  }
}
