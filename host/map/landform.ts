/** A landform is a band of one terrain that runs past the village, with open crossings through it. */
import { createNoise2D } from "simplex-noise";
import { entryAt } from "../../content/lookup.ts";
import type { LandformKind } from "../../content/schemas/land.ts";
import { contains } from "../common/geometry.ts";
import { type Random, randomStream } from "../common/random.ts";
import type { Point } from "../engine/specs.ts";
import { CENTER, MAP } from "./dimensions.ts";
import type { LandformView } from "./terrain-types.ts";
import { TERRAIN_CODES, TILE_COUNT, tileCenter } from "./tiles.ts";

const MEANDER_WAVELENGTH_METERS = 170;
/** Its banks move in and out by this share of its width. */
const RAGGED = { share: 0.22, wavelengthMeters: 36 };
/** Other terrain is cleared this far before and behind a crossing, so that none is a dead end. */
const APPROACH_METERS = 28;

export interface Landform {
  readonly view: LandformView;
  /** Paints it over the terrain, by tile. */
  paint(kinds: Uint8Array): void;
}

/** The seed's landform, or null if there are none. `density` scales its length. */
export function dealLandform(seed: number, kinds: readonly LandformKind[], density: number): Landform | null {
  const random = randomStream(seed, "landform");
  const kind = kinds[Math.floor(random() * kinds.length)];
  if (!kind) return null;
  const outward = randomDirection(random);
  const directions = kind.mirrored ? [outward, { x: -outward.x, y: -outward.y }] : [outward];
  const bands = directions.map((it) => new Band(kind, it, (kind.lengthMeters * density) / 2, random));
  const { id, name, description } = kind;
  const crossings = bands.flatMap((band) => band.crossings.map((along) => band.pointAt(along)));
  return {
    view: {
      id,
      name,
      description,
      ...entryAt(bands, 0).pointAt(0),
      crossings: crossings.filter((it) => contains(MAP, it)),
      crossingName: kind.crossings?.name ?? null,
    },
    paint: (tiles) => bands.forEach((band) => band.paint(tiles)),
  };
}

/** By rejection, since runtimes may round a sine differently. */
function randomDirection(random: Random): Point {
  for (;;) {
    const [x, y] = [2 * random() - 1, 2 * random() - 1];
    const length = Math.sqrt(x * x + y * y);
    if (length > 0.1 && length <= 1) return { x: x / length, y: y / length };
  }
}

/** Measured from the Endgate: `out` is toward the band's middle, and `along` is at right angles to that. */
class Band {
  /** How far along each one is. */
  readonly crossings: number[] = [];
  readonly #noise: (x: number, y: number) => number;

  constructor(
    private readonly kind: LandformKind,
    private readonly outward: Point,
    private readonly halfLength: number,
    random: Random,
  ) {
    this.#noise = createNoise2D(random);
    if (!kind.crossings) return;
    const { everyMeters, widthMeters } = kind.crossings;
    const reach = halfLength - widthMeters;
    for (let along = random() * everyMeters - reach; along < reach; along += everyMeters)
      this.crossings.push(along);
  }

  /** On its centre line, to the metre. */
  pointAt(along: number): Point {
    const [{ x, y }, out] = [this.outward, this.#centerLine(along)];
    return { x: Math.round(CENTER.x + out * x - along * y), y: Math.round(CENTER.y + out * y + along * x) };
  }

  paint(kinds: Uint8Array): void {
    const { outward, halfLength } = this;
    const { terrain, edge, edgeMeters, widthMeters, crossings } = this.kind;
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      const { x, y } = tileCenter(tile);
      const along = (y - CENTER.y) * outward.x - (x - CENTER.x) * outward.y;
      if (Math.abs(along) >= halfLength) continue;
      const out = (x - CENTER.x) * outward.x + (y - CENTER.y) * outward.y;
      // Where the band slants, these turn `out` and `along` into metres across it and along it.
      const slope = this.#centerLine(along + 0.5) - this.#centerLine(along - 0.5);
      const stretch = Math.sqrt(1 + slope * slope);
      const offset = out - this.#centerLine(along);
      const across = Math.abs(offset) / stretch;
      if (across > widthMeters + edgeMeters + APPROACH_METERS) continue;

      const taper = Math.sqrt(1 - (along * along) / (halfLength * halfLength));
      const ragged = 1 + RAGGED.share * this.#noise(x / RAGGED.wavelengthMeters, y / RAGGED.wavelengthMeters);
      const bank = (widthMeters / 2) * taper * ragged;
      const metersFrom = (crossing: number): number =>
        Math.abs((along - crossing) * stretch + (offset * slope) / stretch);
      if (crossings && this.crossings.some((it) => metersFrom(it) < crossings.widthMeters / 2)) {
        if (across < bank) kinds[tile] = TERRAIN_CODES[crossings.terrain];
        else if (across < bank + APPROACH_METERS) kinds[tile] = TERRAIN_CODES.meadow;
      } else if (across < bank) kinds[tile] = TERRAIN_CODES[terrain];
      else if (across < bank + edgeMeters * taper) kinds[tile] = TERRAIN_CODES[edge];
    }
  }

  /** A parabola which, at a full curve, hugs the circle round the Endgate. */
  #centerLine(along: number): number {
    const { distanceMeters, curvePercent, meanderMeters } = this.kind;
    const curve = ((curvePercent / 100) * along * along) / (2 * distanceMeters);
    return distanceMeters - curve + meanderMeters * this.#noise(along / MEANDER_WAVELENGTH_METERS, 0.5);
  }
}
