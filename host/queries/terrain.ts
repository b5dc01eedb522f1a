import { entryAt } from "../../content/lookup.ts";
import { TERRAIN_KINDS } from "../../content/schemas/land.ts";
import { defineQuery, NO_PARAMS } from "../commands/define-operation.ts";
import { deepCopy } from "../common/plain-data.ts";
import { succeed } from "../common/result.ts";
import { MAP } from "../map/dimensions.ts";
import { layRoads } from "../map/roads.ts";
import type { TerrainView } from "../map/terrain-types.ts";
import { COLUMNS, kindCosts, ROWS, TILE_METERS } from "../map/tiles.ts";

export const mapTerrain = defineQuery({
  method: "map.terrain",
  summary:
    "The static map: terrain kinds on 4 m cells, roads and the landform. It changes only when the run is replaced.",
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
      landform: deepCopy(map.landform),
    }),
});
