import { entryAt } from "../../content/lookup.ts";
import { defineQuery, NO_PARAMS } from "../commands/define-operation.ts";
import { succeed } from "../common/result.ts";
import { MAP } from "../map/dimensions.ts";
import { layRoads } from "../map/roads.ts";
import { TERRAIN_KINDS, type TerrainView } from "../map/terrain-types.ts";
import { COLUMNS, kindCosts, ROWS, TILE_METERS } from "../map/tiles.ts";

export const mapTerrain = defineQuery({
  method: "map.terrain",
  summary: "The static map: terrain kinds on 4 m cells, and roads. It changes only with the seed.",
  params: NO_PARAMS,
  answer: ({ context: { content, map } }) =>
    succeed<TerrainView>({
      seed: map.seed,
      width: MAP.width,
      height: MAP.height,
      cellMeters: TILE_METERS,
      columns: COLUMNS,
      rows: ROWS,
      kinds: kindCosts(content.land.terrain).map((cost, kind) => ({
        id: entryAt(TERRAIN_KINDS, kind),
        cost,
      })),
      cells: map.kinds.join(""),
      roads: layRoads(map),
    }),
});
