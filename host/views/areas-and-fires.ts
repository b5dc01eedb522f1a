/** What lingers on the field in a fight: areas, and where goblins burn. */
import { toTenths } from "../common/rounding.ts";
import type { GameState } from "../session/game-state.ts";
import type { AreaView, FireView } from "./snapshot-types.ts";

/** The fiercest are listed, so that a field on fire does not crowd out the rest of the snapshot. */
const MAX_FIRE_TILES = 400;
const MAX_AREAS = 1200;
/** Ticks between readings of the fires. */
export const FIRE_READING_TICKS = 4;

export function fireViews({ battle }: GameState): FireView[] {
  const tiles = battle?.fires() ?? [];
  if (tiles.length <= MAX_FIRE_TILES) return tiles;
  return tiles.sort((a, b) => b.count - a.count).slice(0, MAX_FIRE_TILES);
}

/** The widest first, so that a power is never left out for a field of burning oil. */
export function areaViews({ battle, tick }: GameState): AreaView[] {
  const areas = (battle?.areas() ?? []).sort((a, b) => b.radiusMeters - a.radiusMeters || a.id - b.id);
  return areas
    .slice(0, MAX_AREAS)
    .map(({ id, kind, defender, x, y, from, line, radiusMeters, ticksLeft }) => ({
      id,
      kind,
      x: toTenths(x),
      y: toTenths(y),
      from: line ? { x: toTenths(from.x), y: toTenths(from.y) } : null,
      radiusMeters: toTenths(radiusMeters),
      endsTick: tick + ticksLeft,
      defenderId: (defender === null ? null : battle?.defenderIds[defender]) ?? null,
    }));
}
