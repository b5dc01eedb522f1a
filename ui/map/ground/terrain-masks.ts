// The terrain's cells, softened into fields whose contours the ground shader follows.
import { DataTexture, LinearFilter, RedFormat, RGBAFormat } from "three";
import type { TerrainKind, TerrainView, ZoneView } from "../../../server/protocol/index.ts";
import { blankCanvas } from "../../art/pen.ts";

/** Texels along a cell's side: for what has an edge, and for what fades out. */
const [SHARP, SOFT] = [2, 1];
const FORD_REACH_METERS = 28;

export function terrainKindAt(terrain: TerrainView, column: number, row: number): TerrainKind | undefined {
  return terrain.kinds[terrain.cells.charCodeAt(row * terrain.columns + column) - 48]?.id;
}

/** One channel or four, by the length of `bytes`. */
export function dataTexture(bytes: Uint8Array, width: number, height: number): DataTexture {
  const texture = new DataTexture(
    bytes,
    width,
    height,
    bytes.length > width * height ? RGBAFormat : RedFormat,
  );
  texture.minFilter = texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

/** A box blur along rows that writes its result transposed, so two passes blur both ways. */
function blurAcross(source: Uint8Array, width: number, height: number, radius: number): Uint8Array {
  const result = new Uint8Array(source.length);
  const span = 2 * radius + 1;
  for (let row = 0; row < height; row++) {
    const first = row * width;
    const last = first + width - 1;
    let sum = (source[first] ?? 0) * (radius + 1);
    for (let column = 0; column < radius; column++) sum += source[first + column] ?? 0;
    for (let column = 0; column < width; column++) {
      sum += source[Math.min(last, first + column + radius)] ?? 0;
      sum -= source[Math.max(first, first + column - radius - 1)] ?? 0;
      result[column * height + row] = sum / span;
    }
  }
  return result;
}

type CellTest = (column: number, row: number) => boolean;

/** A ford is the marsh round a crossing that has both marsh underfoot and water at its sides. */
function fordTest(terrain: TerrainView): CellTest {
  const reach = Math.ceil(FORD_REACH_METERS / terrain.cellMeters);
  const fordCells = new Set<number>();
  for (const { x, y } of terrain.landform?.crossings ?? []) {
    const [column, row] = [Math.floor(x / terrain.cellMeters), Math.floor(y / terrain.cellMeters)];
    if (terrainKindAt(terrain, column, row) !== "marsh") continue;
    const marsh: number[] = [];
    let isByWater = false;
    for (let south = -reach; south <= reach; south++) {
      for (let east = -reach; east <= reach; east++) {
        const kind = Math.hypot(east, south) <= reach && terrainKindAt(terrain, column + east, row + south);
        if (kind === "marsh") marsh.push((row + south) * terrain.columns + column + east);
        isByWater ||= kind === "water";
      }
    }
    if (isByWater) for (const cell of marsh) fordCells.add(cell);
  }
  return (column, row) => fordCells.has(row * terrain.columns + column);
}

/** How much of the land about each texel is of a kind; each radius, in texels, is one round of blur. */
function coverage(
  terrain: TerrainView,
  kind: TerrainKind | "ford",
  detail: number,
  radii: number[],
): Uint8Array {
  const covers: CellTest =
    kind === "ford" ? fordTest(terrain) : (column, row) => terrainKindAt(terrain, column, row) === kind;
  const [width, height] = [terrain.columns * detail, terrain.rows * detail];
  let field: Uint8Array = new Uint8Array(width * height);
  for (let cell = 0; cell < terrain.cells.length; cell++) {
    const column = cell % terrain.columns;
    const row = (cell - column) / terrain.columns;
    if (!covers(column, row)) continue;
    for (let line = 0; line < detail; line++) {
      const start = (row * detail + line) * width + column * detail;
      field.fill(255, start, start + detail);
    }
  }
  for (const radius of radii)
    field = blurAcross(blurAcross(field, width, height, radius), height, width, radius);
  return field;
}

/** Full on a road's middle line, and nothing 6 m from it. */
function roadNearness(terrain: TerrainView): Uint8Array {
  const context = blankCanvas(terrain.columns * SHARP, terrain.rows * SHARP);
  const { width, height } = context.canvas;
  context.scale(SHARP / terrain.cellMeters, SHARP / terrain.cellMeters);
  context.lineJoin = context.lineCap = "round";
  const roads = new Path2D(
    terrain.roads.map((road) => `M${road.map(({ x, y }) => `${x} ${y}`).join("L")}`).join(""),
  );
  context.globalCompositeOperation = "lighter";
  context.globalAlpha = 1 / 6;
  for (let meters = 2; meters <= 12; meters += 2) {
    context.lineWidth = meters;
    context.stroke(roads);
  }
  const { data } = context.getImageData(0, 0, width, height);
  return new Uint8Array(width * height).map((_, texel) => data[4 * texel + 3] ?? 0);
}

function interleaved(terrain: TerrainView, detail: number, channels: Uint8Array[]): DataTexture {
  const bytes = new Uint8Array(terrain.cells.length * detail * detail * 4);
  channels.forEach((channel, offset) => {
    for (let texel = 0; texel < channel.length; texel++) bytes[4 * texel + offset] = channel[texel] ?? 0;
  });
  return dataTexture(bytes, terrain.columns * detail, terrain.rows * detail);
}

/** Water, rock, road and ford. They are blurred little, so that shores lie where the cells block. */
export function sharpMask(terrain: TerrainView): DataTexture {
  return interleaved(terrain, SHARP, [
    coverage(terrain, "water", SHARP, [1, 1, 1]),
    coverage(terrain, "rock", SHARP, [1, 1]),
    roadNearness(terrain),
    coverage(terrain, "ford", SHARP, [1, 1, 1]),
  ]);
}

/** The water's depth, marsh, brush and forest. */
export function softMask(terrain: TerrainView): DataTexture {
  return interleaved(terrain, SOFT, [
    coverage(terrain, "water", SOFT, [2, 2]),
    coverage(terrain, "marsh", SOFT, [1, 1]),
    coverage(terrain, "brush", SOFT, [1, 1]),
    coverage(terrain, "forest", SOFT, [1]),
  ]);
}

/** Zones lie on even metres, so a texel of this size never straddles a border. */
export const OWNED_TEXEL_METERS = 2;

export function ownedMask(terrain: TerrainView, zones: readonly ZoneView[]): DataTexture {
  const [columns, rows] = [terrain.width / OWNED_TEXEL_METERS, terrain.height / OWNED_TEXEL_METERS];
  const bytes = new Uint8Array(columns * rows);
  for (const { x, y, width, height } of zones) {
    for (let line = y; line < y + height; line += OWNED_TEXEL_METERS) {
      const start = (line * columns + x) / OWNED_TEXEL_METERS;
      bytes.fill(255, start, start + width / OWNED_TEXEL_METERS);
    }
  }
  return dataTexture(bytes, columns, rows);
}
