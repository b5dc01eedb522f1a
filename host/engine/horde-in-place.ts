import { Column, Counter, DENSITY_TILE_METERS, TALLY_TILE_METERS } from "./built/abi.ts";
import { orThrow } from "./errors.ts";
import type { Instance } from "./instance.ts";
import type { HordeInPlace } from "./result-types.ts";
import type { Rect, WorldSpec } from "./specs.ts";
import { cells, int32 } from "./units.ts";

export function readHordeInPlace(instance: Instance, world: Required<WorldSpec>): HordeInPlace {
  const { exports } = instance;
  const ints = (column: Column, length: number): Int32Array => instance.view(Int32Array, column, length);
  /** Over the part of the area that is in the world. Returns the count of bodies. */
  function scan(call: "selectBodies" | "listBodies", area: Rect | null, sampling: number): number {
    const { x = 0, y = 0, width = world.width, height = world.height } = area ?? {};
    const [left, top] = [Math.max(x, 0), Math.max(y, 0)];
    const [right, bottom] = [Math.min(x + width, world.width), Math.min(y + height, world.height)];
    if (right <= left || bottom <= top) return 0;
    const inWorld = cells({ x: left, y: top, width: right - left, height: bottom - top });
    return orThrow(exports[call](...inWorld, int32(sampling)), "select the bodies");
  }
  const count = exports.counter(Counter.Active);
  return {
    count,
    x: ints(Column.BodyX, count),
    y: ints(Column.BodyY, count),
    gait: ints(Column.BodyGait, count),
    slot: ints(Column.BodySlot, count),
    idOfSlot: ints(Column.SlotId, world.maxLiveEnemies),
    select: (area, sampling) => ints(Column.Selection, scan("selectBodies", area, sampling)),
    list(area, sampling) {
      const listed = scan("listBodies", area, sampling);
      const copy = (column: Column): Uint32Array => new Uint32Array(ints(column, listed).slice().buffer);
      const rows = { count: listed, tag: copy(Column.ListedTags), place: copy(Column.ListedPlaces) };
      if (listed === 0 || exports.counter(Counter.ListedStatuses) === 0) return rows;
      return { ...rows, status: instance.view(Uint8Array, Column.ListedStatuses, listed).slice() };
    },
    density() {
      const tiles = orThrow(exports.countDensity(), "count the bodies");
      const columns = Math.ceil(world.width / DENSITY_TILE_METERS);
      const counts = instance.view(Uint8Array, Column.Density, tiles);
      return { cellMeters: DENSITY_TILE_METERS, columns, rows: tiles / columns, counts };
    },
    deaths() {
      const columns = Math.ceil(world.width / TALLY_TILE_METERS);
      const rows = Math.ceil(world.height / TALLY_TILE_METERS);
      const counts = instance.view(Float64Array, Column.DeathsByPlace, columns * rows);
      return { cellMeters: TALLY_TILE_METERS, columns, rows, counts };
    },
  };
}
