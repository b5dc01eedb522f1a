/** Owned land, the envelope round it and the spawn perimeter round that. */
import type { Content } from "../../content/files.ts";
import { entryAt } from "../../content/lookup.ts";
import { contains, EDGE_STEPS, expandRect } from "../common/geometry.ts";
import type { Rect } from "../engine/specs.ts";
import type { Battlefield } from "../map/battlefield.ts";
import {
  ALL_ZONES,
  envelopeRect,
  type ZoneRadii,
  STARTING_ZONES,
  zoneAt,
  type ZoneCoordinates,
  zoneId,
} from "../map/dimensions.ts";
import { routeFrom } from "../map/routes.ts";
import { tileCenter, tilesUnder } from "../map/tiles.ts";
import type { Village } from "../state/village-schema.ts";
import { compoundGrowth, ENERGY_CEILING } from "./compound-growth.ts";

export function zonesBought(village: Village): number {
  return village.zones.length - STARTING_ZONES.length;
}

export function zonePrice({ land }: Content, purchases: number): number {
  return compoundGrowth(land.zonePrice, land.zonePriceGrowth, purchases, ENERGY_CEILING);
}

export function envelopeAfter({ land }: Content, purchases: number): ZoneRadii {
  return land.envelope.findLast((step) => step.purchases <= purchases) ?? entryAt(land.envelope, 0);
}

/** Each purchase adds a metre to the gap, which is all that the map has room for once every zone is owned. */
export function perimeterAfter(content: Content, purchases: number): Rect {
  const gapMeters = content.land.perimeterGapMeters + purchases;
  return expandRect(envelopeRect(envelopeAfter(content, purchases)), gapMeters);
}

/** Whether it shares an edge with a zone of one of these ids. */
export function bordersAnyZone({ zoneX, zoneY }: ZoneCoordinates, ids: ReadonlySet<string>): boolean {
  return EDGE_STEPS.some(({ x, y }) => ids.has(zoneId({ zoneX: zoneX + x, zoneY: zoneY + y })));
}

export function isEndgateZone({ zoneX, zoneY }: ZoneCoordinates): boolean {
  return zoneX === 0 && zoneY === 0;
}

/** A route through a neighbour counts for this much of one through the zone itself. */
const NEIGHBOR_WEIGHT = 0.35;

/** By zone id, 0 to 1: the routes from the whole perimeter that pass through or by it, against the busiest zone's. */
export function threatExposure(map: Battlefield, perimeter: Rect): Map<string, number> {
  const traffic = new Map<string, number>();
  const rim = tilesUnder(expandRect(perimeter, 4)).filter((tile) => !contains(perimeter, tileCenter(tile)));
  for (const start of rim) {
    const crossed = new Set(routeFrom(map.routes, start).map((tile) => zoneId(zoneAt(tileCenter(tile)))));
    for (const id of crossed) traffic.set(id, (traffic.get(id) ?? 0) + 1);
  }

  const through = (zoneX: number, zoneY: number): number => traffic.get(zoneId({ zoneX, zoneY })) ?? 0;
  const nearby = ALL_ZONES.map(({ zoneX, zoneY }) => {
    const beside = EDGE_STEPS.reduce((sum, { x, y }) => sum + through(zoneX + x, zoneY + y), 0);
    return through(zoneX, zoneY) + NEIGHBOR_WEIGHT * beside;
  });
  // Every route ends at the Endgate, so a plain share would be near zero everywhere else.
  const busiest = Math.max(1, ...nearby);
  const exposure = nearby.map((routes) => Math.round(100 * Math.sqrt(routes / busiest)) / 100);
  return new Map(ALL_ZONES.map((zone, index) => [zoneId(zone), entryAt(exposure, index)]));
}
