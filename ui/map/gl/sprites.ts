import type { Painting } from "../../art/pen.ts";
import type { Atlas } from "./atlas.ts";
import { Batch } from "./batch.ts";
import { mapMaterial, type Tint } from "./material.ts";

const vertex = /* glsl */ `
  uniform sampler2D atlas;
  in vec2 anchor, offset, texel;
  in vec4 tint;
  in float trueFromZoom, shake;
  out vec2 uv;
  flat out vec4 vTint;
  void main() {
    uv = texel / vec2(textureSize(atlas, 0));
    vTint = tint;
    // From afar goblins are drawn so tall that they would bury a wall, which therefore counts as standing nearer.
    float standsAtY = anchor.y + 3.0 * (exaggeration(16.0) - 1.0);
    vec2 tremor = shake * sin(seconds * vec2(43.0, 37.0) + anchor.yx * 1.7 + anchor * 0.9);
    gl_Position = project(anchor + (offset + tremor) * exaggeration(trueFromZoom), standsAtY);
  }
`;

const fragment = /* glsl */ `
  uniform sampler2D atlas;
  in vec2 uv;
  flat in vec4 vTint;
  void main() {
    color = texture(atlas, uv, -0.4) * vTint;
  }
`;

export interface SpritePose {
  scale?: number;
  /** Multiplies the width alone, before it is turned; -1 mirrors. */
  stretch?: number;
  /** Radians, clockwise. */
  turn?: number;
  /** Metres above its anchor. */
  lift?: number;
  /** How far it trembles, in metres. */
  shake?: number;
  tint?: Tint;
  /** Farther out than this zoom, it is drawn larger than life. */
  trueFromZoom?: number;
}

const PLAIN: Tint = [1, 1, 1, 1];

/** Paintings set on the map, later ones over earlier ones. */
export class Sprites extends Batch {
  /** Sprites that stand `amongBodies` are hidden by the goblins in front of them. */
  constructor(
    private readonly atlas: Atlas,
    { amongBodies = false } = {},
  ) {
    const material = mapMaterial({ vertex, fragment }, { atlas: atlas.uniform }, { depthTest: amongBodies });
    super({ anchor: 2, offset: 2, texel: 2, tint: 4, trueFromZoom: 1, shake: 1 }, material);
  }

  add(painting: Painting, x: number, y: number, pose: SpritePose = {}): void {
    const { scale = 1, stretch = 1, turn = 0, lift = 0, shake = 0, tint = PLAIN, trueFromZoom = 0 } = pose;
    const tile = this.atlas.tileOf(painting);
    const { bounds } = painting;
    const meters = painting.metersPerUnit * scale;
    const cosine = Math.cos(turn);
    const sine = Math.sin(turn);
    let at = this.claim();
    const { floats } = this;
    for (let corner = 0; corner < 4; corner++) {
      const right = corner & 1;
      const low = corner >> 1;
      const across = (right ? bounds[2] : bounds[0]) * meters * stretch;
      const down = (low ? bounds[3] : bounds[1]) * meters;
      floats[at++] = x;
      floats[at++] = y;
      floats[at++] = across * cosine - down * sine;
      floats[at++] = across * sine + down * cosine - lift;
      floats[at++] = tile.x + right * tile.width;
      floats[at++] = tile.y + low * tile.height;
      for (const part of tint) floats[at++] = part;
      floats[at++] = trueFromZoom;
      floats[at++] = shake;
    }
  }
}
