/** The fixed measures of the battlefield, in metres from its top left. */
import { LARGEST_ENVELOPE } from "../../content/schemas/land.ts";
import { ZONE_METERS } from "../../content/schemas/structures.ts";
import { cellsOf, contains } from "../common/geometry.ts";
import type { Point, Rect } from "../engine/specs.ts";

export interface ZoneCoordinates {
  readonly zoneX: number;
  readonly zoneY: number;
}

/** Zones on each side of the Endgate's. */
export interface ZoneRadii {
  readonly radiusX: number;
  readonly radiusY: number;
}

export const MAP: Rect = { x: 0, y: 0, width: 1600, height: 900 };
export const CENTER: Point = { x: 800, y: 450 };
export const ENDGATE: Rect = { x: 796, y: 446, width: 8, height: 8 };

/** The largest envelope and a margin, on multiples of 4 m: what the core routes at 1 m. */
export const FINE_WINDOW: Rect = { x: 544, y: 256, width: 512, height: 388 };

export const STARTING_RADII: ZoneRadii = { radiusX: 1, radiusY: 1 };
export const STARTING_ZONES = zonesWithin(STARTING_RADII);
export const ALL_ZONES = zonesWithin(LARGEST_ENVELOPE);

function zonesWithin({ radiusX, radiusY }: ZoneRadii): readonly ZoneCoordinates[] {
  const block = { x: -radiusX, y: -radiusY, width: 2 * radiusX + 1, height: 2 * radiusY + 1 };
  return cellsOf(block).map(({ x, y }) => ({ zoneX: x, zoneY: y }));
}

export function isWithin({ zoneX, zoneY }: ZoneCoordinates, { radiusX, radiusY }: ZoneRadii): boolean {
  return Math.abs(zoneX) <= radiusX && Math.abs(zoneY) <= radiusY;
}

export function zoneId({ zoneX, zoneY }: ZoneCoordinates): string {
  return `zone:${zoneX}:${zoneY}`;
}

export function zoneRect({ zoneX, zoneY }: ZoneCoordinates): Rect {
  return {
    x: CENTER.x + (zoneX - 0.5) * ZONE_METERS,
    y: CENTER.y + (zoneY - 0.5) * ZONE_METERS,
    width: ZONE_METERS,
    height: ZONE_METERS,
  };
}

export function zoneAt({ x, y }: Point): ZoneCoordinates {
  return {
    zoneX: Math.floor((x - CENTER.x) / ZONE_METERS + 0.5),
    zoneY: Math.floor((y - CENTER.y) / ZONE_METERS + 0.5),
  };
}

export function envelopeRect({ radiusX, radiusY }: ZoneRadii): Rect {
  const { x, y } = zoneRect({ zoneX: -radiusX, zoneY: -radiusY });
  return { x, y, width: (2 * radiusX + 1) * ZONE_METERS, height: (2 * radiusY + 1) * ZONE_METERS };
}

/** A number for the cell that holds a point; -1 off the map. */
export function cellKey(point: Point): number {
  return contains(MAP, point) ? Math.floor(point.y) * MAP.width + Math.floor(point.x) : -1;
}
