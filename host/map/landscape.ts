/** Paints terrain from noise: lakes with marshy shores, forests edged with brush, outcrops and boulders. */
import { createNoise2D } from "simplex-noise";
import { entryAt } from "../../content/lookup.ts";
import { LARGEST_ENVELOPE, type Plain, type TerrainSettings } from "../../content/schemas/land.ts";
import { centerOf, clamp, expandRect } from "../common/geometry.ts";
import { type Random, randomStream } from "../common/random.ts";
import {
  ALL_ZONES,
  CENTER,
  envelopeRect,
  isWithin,
  MAP,
  STARTING_RADII,
  zoneAt,
  zoneRect,
} from "./dimensions.ts";
import type { Landform } from "./landform.ts";
import { TERRAIN_CODES, TILE_COUNT, tileCenter, tilesUnder } from "./tiles.ts";

/** The size of each feature's broadest swell. */
const WAVELENGTH_METERS = { lakes: 340, woods: 230, crags: 130 };
const OCTAVE_STRENGTHS = [1, 0.45, 0.22, 0.09];

/** Features thin out from the plain's radius to this one, so that the village lies in a clearing. */
const CLEARING_METERS = 60;
const NARROW_PLAIN: Plain = { radiusMeters: 190, coverPercent: 100 };
const BOULDER_RADIUS_METERS = { min: 4, max: 12 };

/** Some boulders are kept for the clearing, where the player sees the horde part round them. */
const NEARBY = envelopeRect({ radiusX: 4, radiusY: 3 });
const BOULDERS_FOR_ONE_NEARBY = 30;

/** A zone with no more blocked tiles than this is cleared, so that a sliver of forest does not waste it. */
const SLIVER_TILES = 7;
const QUANTILE_STRIDE = 7;

/** `density` scales all that blocks. */
export function paintLandscape(
  seed: number,
  recipe: TerrainSettings,
  density: number,
  landform: Landform | null,
  { radiusMeters, coverPercent }: Plain = NARROW_PLAIN,
): Uint8Array {
  const random = randomStream(seed, "landscape");
  const lakes = relief(random, WAVELENGTH_METERS.lakes, radiusMeters);
  const woods = relief(random, WAVELENGTH_METERS.woods, radiusMeters);
  const crags = relief(random, WAVELENGTH_METERS.crags, radiusMeters);
  const kinds = new Uint8Array(TILE_COUNT).fill(TERRAIN_CODES.meadow);

  const thinning = density * (coverPercent / 100);
  cover(kinds, woods, recipe.forestPercent * thinning + recipe.brushPercent, TERRAIN_CODES.brush);
  cover(kinds, lakes, recipe.waterPercent * thinning + recipe.marshPercent, TERRAIN_CODES.marsh);
  cover(kinds, woods, recipe.forestPercent * thinning, TERRAIN_CODES.forest);
  cover(kinds, crags, recipe.rockPercent * thinning, TERRAIN_CODES.rock);
  strewBoulders(kinds, random, Math.floor(recipe.boulders * thinning));
  cover(kinds, lakes, recipe.waterPercent * thinning, TERRAIN_CODES.water);
  landform?.paint(kinds);
  clearVillage(kinds);
  return kinds;
}

/** Fractal noise for each tile, sunk toward the village. */
function relief(random: Random, wavelengthMeters: number, plainMeters: number): Float32Array {
  const noise = createNoise2D(random);
  const heights = new Float32Array(TILE_COUNT);
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    const { x, y } = tileCenter(tile);
    let height = 0;
    let wavelength = wavelengthMeters;
    for (const strength of OCTAVE_STRENGTHS) {
      height += strength * noise(x / wavelength + wavelength, y / wavelength);
      wavelength /= 2.1;
    }
    heights[tile] = height - clearing(x - CENTER.x, y - CENTER.y, plainMeters);
  }
  return heights;
}

function clearing(east: number, south: number, outer: number): number {
  const nearness = clamp((outer - Math.sqrt(east * east + south * south)) / (outer - CLEARING_METERS), 0, 1);
  return nearness * nearness;
}

/** Paints the highest tiles. */
function cover(kinds: Uint8Array, heights: Float32Array, percent: number, kind: number): void {
  const sample = new Float32Array(Math.floor(TILE_COUNT / QUANTILE_STRIDE));
  sample.forEach((_, index) => (sample[index] = entryAt(heights, index * QUANTILE_STRIDE)));
  const level = sample.sort()[Math.ceil(sample.length * (1 - percent / 100))] ?? Infinity;
  heights.forEach((height, tile) => {
    if (height >= level) kinds[tile] = kind;
  });
}

function strewBoulders(kinds: Uint8Array, random: Random, count: number): void {
  const { min, max } = BOULDER_RADIUS_METERS;
  for (let boulder = 0; boulder < count; boulder++) {
    const field = boulder % BOULDERS_FOR_ONE_NEARBY === 0 ? NEARBY : MAP;
    const spot = { x: field.x + random() * field.width, y: field.y + random() * field.height };
    const radius = min + random() * random() * (max - min);
    // On land that can be bought it keeps to the middle of one zone, and so blocks no second one.
    const center = isWithin(zoneAt(spot), LARGEST_ENVELOPE) ? centerOf(zoneRect(zoneAt(spot))) : spot;
    const stretch = 0.75 + random() * 0.6;
    const lean = random() - 0.5;
    for (const tile of tilesUnder(expandRect({ ...center, width: 0, height: 0 }, 2 * radius))) {
      const { x, y } = tileCenter(tile);
      const south = (y - center.y) * stretch;
      const east = (x - center.x) / stretch + south * lean;
      if (east * east + south * south <= radius * radius + min * min) kinds[tile] = TERRAIN_CODES.rock;
    }
  }
}

function clearVillage(kinds: Uint8Array): void {
  for (const tile of tilesUnder(expandRect(envelopeRect(STARTING_RADII), 4)))
    kinds[tile] = TERRAIN_CODES.meadow;
  for (const zone of ALL_ZONES) {
    const blocked = tilesUnder(zoneRect(zone)).filter((tile) => entryAt(kinds, tile) >= TERRAIN_CODES.rock);
    if (blocked.length > SLIVER_TILES) continue;
    for (const tile of blocked)
      kinds[tile] = kinds[tile] === TERRAIN_CODES.water ? TERRAIN_CODES.marsh : TERRAIN_CODES.brush;
  }
}
