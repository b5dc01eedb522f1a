import { type Texture, Vector2, Vector4 } from "three";
import type { DeathsFrame, Snapshot } from "../../../server/protocol/index.ts";
import { CORPSE_PIXELS, CORPSE_VARIANTS, corpsePainting } from "../../art/corpses.ts";
import { blankCanvas, paintOn } from "../../art/pen.ts";
import { inflate, unionOf } from "../../common/geometry.ts";
import { occupiedBounds } from "../../common/horde-grid.ts";
import { paintedTexture } from "../gl/atlas.ts";
import { ShaderQuad } from "../gl/shader-quad.ts";
import { dataTexture } from "../ground/terrain-masks.ts";
import { afterBattleFade, changeDetector, type Frame, type Layer, redrawDetector } from "./layer.ts";
import { SHELTER_METERS, shelterMap } from "./wall-shelter.ts";

const SHADER = /* glsl */ `
  uniform sampler2D heights, shelter, corpses, noise;
  uniform vec2 gridMeters;
  uniform vec4 shelterRect;
  uniform float opacity;
  in vec2 meters;

  const float CORPSE_METERS = 1.7;

  float heightAt(vec2 place) {
    vec4 reach = textureLod(shelter, (place - shelterRect.xy) / shelterRect.zw, 0.0) * 255.0;
    vec2 clearOfWalls = place + reach.xy - reach.zw;
    return 255.0 * min(textureLod(heights, place / gridMeters, 0.0).r, textureLod(heights, clearOfWalls / gridMeters, 0.0).r);
  }

  vec3 chances(vec2 cell, int tier) {
    uvec3 bits = uvec3(ivec3(cell, tier)) * 1664525u + 1013904223u;
    bits += bits.yzx * bits.zxy;
    bits ^= bits >> 16u;
    bits += bits.yzx * bits.zxy;
    return vec3(bits >> 16u) / 65536.0;
  }

  // Each tier of a heap is a grid with room for one corpse a cell. It starts to fill as the one below is full.
  vec4 corpseOf(int tier) {
    vec2 shift = vec2(0.37, 0.61) * float(tier), inCells = meters / CORPSE_METERS + shift, cell = floor(inCells);
    vec3 chance = chances(cell, tier);
    float height = heightAt((cell + 0.5 - shift) * CORPSE_METERS);
    if (height * height < 4.0 + 26.0 * (float(tier) + chance.x)) return vec4(0.0);
    float turn = chance.y * 6.2832;
    vec2 within = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * (inCells - cell - 0.5) * 0.9;
    if (dot(within, within) > 0.25) return vec4(0.0);
    vec2 uv = (within + 0.5 + vec2(floor(chance.z * ${CORPSE_VARIANTS}.0), 0.0)) / vec2(${CORPSE_VARIANTS}.0, 1.0);
    vec4 paint = textureLod(corpses, uv, min(4.0, log2(${CORPSE_PIXELS}.0 / (CORPSE_METERS * zoom * pixelRatio)) - 0.5));
    return vec4(paint.rgb * (0.72 + 0.1 * float(tier) + 0.3 * chance.x), paint.a);
  }

  void main() {
    vec2 dabs = texture(noise, meters / 70.0).rg - 0.5;
    float height = heightAt(meters);
    if (height < 0.2) discard;
    float soaked = smoothstep(0.6, 5.0, height * (1.0 + 3.0 * dabs.x + 2.0 * dabs.y));
    color = vec4(0.2, 0.035, 0.06, 1.0) * 0.85 * soaked;
    for (int tier = 0; tier < 4; tier++) {
      vec4 corpse = corpseOf(tier);
      color = corpse + color * (1.0 - corpse.a);
    }
    // A heap is lit from the top left, and pales as it rises.
    float slope = sqrt(heightAt(meters + 1.5)) - sqrt(height);
    color.rgb *= 1.0 + clamp(slope * 0.5, -0.4, 0.3) + smoothstep(8.0, 40.0, height) * (0.35 + 1.5 * dabs.x);
    color *= opacity;
  }
`;

function paintCorpses(): HTMLCanvasElement {
  const context = blankCanvas(CORPSE_VARIANTS * CORPSE_PIXELS, CORPSE_PIXELS);
  for (let variant = 0; variant < CORPSE_VARIANTS; variant++)
    paintOn(context, corpsePainting(variant), variant * CORPSE_PIXELS);
  return context.canvas;
}

/** All of a wave's dead, as stains that grow into heaps. It is one quad over a grid, however many they are. */
export class HeapLayer implements Layer {
  private readonly uniforms = {
    heights: { value: dataTexture(new Uint8Array(1), 1, 1) },
    shelter: { value: dataTexture(new Uint8Array(4), 1, 1) },
    corpses: { value: paintedTexture(paintCorpses()) },
    noise: { value: null as Texture | null },
    gridMeters: { value: new Vector2() },
    shelterRect: { value: new Vector4(0, 0, 1, 1) },
    opacity: { value: 0 },
  };
  private readonly quad = new ShaderQuad(SHADER, this.uniforms);
  readonly objects = [this.quad.object];
  private readonly opacityOf = afterBattleFade();
  private readonly changed = {
    picture: changeDetector(),
    deaths: changeDetector(),
    walls: redrawDetector<Snapshot["wallPieces"][number]>(
      (a, b) => a.cellId === b.cellId && a.breached === b.breached,
    ),
  };
  private shown: DeathsFrame | null = null;

  constructor(noise: Texture) {
    this.uniforms.noise.value = noise;
  }

  update(frame: Frame): boolean {
    const { game, deaths } = frame;
    const opacity = (this.uniforms.opacity.value = this.opacityOf(frame));
    // Between waves the server's frame is empty, and the last of the fight's stays to fade.
    if (game.run.phase === "combat" || opacity === 0)
      this.shown = opacity > 0 && deaths?.total ? deaths : null;
    const { shown } = this;
    if (this.changed.deaths(shown)) {
      this.quad.drawOnly(0, 0);
      if (shown) this.pile(shown, game);
    }
    return this.changed.picture(shown, shown && opacity);
  }

  private pile({ heights, columns, rows, cellMeters }: DeathsFrame, game: Snapshot): void {
    const { uniforms } = this;
    const bounds = occupiedBounds({ counts: heights, columns, rows, cellMeters });
    if (!bounds) return;
    this.quad.cover(inflate(bounds, cellMeters / 2));
    uniforms.heights.value.dispose();
    uniforms.heights.value = dataTexture(heights, columns, rows);
    uniforms.gridMeters.value.set(columns * cellMeters, rows * cellMeters);
    if (!this.changed.walls(game.wallPieces)) return;

    const area = inflate(
      unionOf([game.objective.footprint, ...game.wallPieces.map((it) => it.geometry)]),
      SHELTER_METERS,
    );
    uniforms.shelter.value.dispose();
    uniforms.shelter.value = dataTexture(
      shelterMap(game.wallPieces, game.objective, area),
      area.width,
      area.height,
    );
    uniforms.shelterRect.value.set(area.x, area.y, area.width, area.height);
  }
}
