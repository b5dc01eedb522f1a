import type { Content } from "../../content/files.ts";
import { entryAt } from "../../content/lookup.ts";
import type { Trait } from "../../content/schemas/land.ts";
import { contains } from "../common/geometry.ts";
import { randomStream } from "../common/random.ts";
import type { Point } from "../engine/specs.ts";
import { ALL_ZONES, isWithin, MAP, STARTING_RADII, zoneId, zoneRect } from "./dimensions.ts";
import { dealLandform } from "./landform.ts";
import { paintLandscape } from "./landscape.ts";
import { NO_ROUTE, type Routes, routesToEndgate } from "./routes.ts";
import type { LandformView } from "./terrain-types.ts";
import { TERRAIN_CODES, kindCosts, TILE_METERS, tileAt, tilesUnder } from "./tiles.ts";

/** A map that cuts more of its open ground off from the Endgate than this is painted again, more thinly. */
const MAX_CUT_OFF_SHARE = 0.05;
const THINNING = 0.8;

/** Version 1 has no landform and no plain. A run keeps the version that it began with. */
export const MAP_VERSION = 2;

/** All that a seed decides about the land. Every open tile has a route to the Endgate. */
export interface Battlefield {
  readonly seed: number;
  readonly version: number;
  /** By tile. */
  readonly kinds: Uint8Array;
  readonly costs: Uint8Array;
  readonly routes: Routes;
  /** By zone id. */
  readonly blockedZones: ReadonlySet<string>;
  readonly traits: ReadonlyMap<string, readonly Trait[]>;
  readonly landform: LandformView | null;
}

let latest: { recipe: string; map: Battlefield } | null = null;

/** The latest map is kept, since each copy of a game, for a rehearsal or a replay, asks for it again. */
export function makeBattlefield({ land }: Content, seed: number, version = MAP_VERSION): Battlefield {
  const recipe = JSON.stringify([seed, version, land]);
  if (latest?.recipe !== recipe) latest = { recipe, map: paintBattlefield(land, seed, version) };
  return latest.map;
}

function paintBattlefield(land: Content["land"], seed: number, version: number): Battlefield {
  const { landforms = [], plain }: Partial<Content["land"]> = version > 1 ? land : {};
  const costOfKind = kindCosts(land.terrain);
  for (let density = 1; ; density *= THINNING) {
    const landform = dealLandform(seed, landforms, density);
    const kinds = paintLandscape(seed, land.terrain, density, landform, plain);
    const costs = kinds.map((kind) => entryAt(costOfKind, kind));
    const routes = routesToEndgate(costs);
    if (fillPockets(kinds, costs, routes) > MAX_CUT_OFF_SHARE * kinds.length) continue;

    const blocked = ALL_ZONES.filter((zone) => tilesUnder(zoneRect(zone)).some((tile) => !costs[tile]));
    const blockedZones = new Set(blocked.map(zoneId));
    const traits = dealTraits(land.traits, seed, blockedZones);
    return { seed, version, kinds, costs, routes, blockedZones, traits, landform: landform?.view ?? null };
  }
}

/** Turns open tiles that have no route into forest, and counts them. */
function fillPockets(kinds: Uint8Array, costs: Uint8Array, routes: Routes): number {
  let filled = 0;
  for (let tile = 0; tile < kinds.length; tile++) {
    if (!costs[tile] || routes.cost[tile] !== NO_ROUTE) continue;
    kinds[tile] = TERRAIN_CODES.forest;
    costs[tile] = 0;
    filled++;
  }
  return filled;
}

function dealTraits(traits: Trait[], seed: number, blocked: ReadonlySet<string>): Map<string, Trait[]> {
  const random = randomStream(seed, "traits");
  const open = ALL_ZONES.filter((zone) => !isWithin(zone, STARTING_RADII) && !blocked.has(zoneId(zone)));
  return new Map(
    open.map((zone) => [zoneId(zone), traits.filter((it) => random() * 100 < it.chancePercent)]),
  );
}

export function isOpenGround(map: Battlefield, point: Point): boolean {
  return contains(MAP, point) && map.costs[tileAt(point)] !== 0;
}

/** The costs at 1 m, as the core takes them. */
export function cellCosts(map: Battlefield): Uint8Array {
  const cells = new Uint8Array(MAP.width * MAP.height);
  for (let y = 0; y < MAP.height; y++) {
    const row = y * MAP.width;
    if (y % TILE_METERS > 0) cells.copyWithin(row, row - MAP.width, row);
    else for (let x = 0; x < MAP.width; x++) cells[row + x] = entryAt(map.costs, tileAt({ x, y }));
  }
  return cells;
}
