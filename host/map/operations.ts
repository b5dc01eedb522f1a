import { at } from "../../content/files.ts";
import { defineQuery, NO_PARAMS } from "../router/operation.ts";
import { grant } from "../router/refusal.ts";
import { MAP } from "./geometry.ts";
import { layRoads } from "./roads.ts";
import { TERRAIN_KINDS, type TerrainView } from "./terrain-shape.ts";
import { COLUMNS, kindCosts, ROWS, TILE_METERS } from "./tiles.ts";

export const terrain = defineQuery({
  method: "map.terrain",
  summary: "The static map: terrain kinds on 4 m cells, and roads. It changes only with the seed.",
  params: NO_PARAMS,
  answer: ({ realm: { content, map } }) =>
    grant<TerrainView>({
      seed: map.seed,
      width: MAP.width,
      height: MAP.height,
      cellMeters: TILE_METERS,
      columns: COLUMNS,
      rows: ROWS,
      kinds: kindCosts(content.land.terrain).map((cost, kind) => ({ id: at(TERRAIN_KINDS, kind), cost })),
      cells: map.kinds.join(""),
      roads: layRoads(map),
    }),
});
