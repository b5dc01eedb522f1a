import { type Texture, Vector2 } from "three";
import { clamp } from "../../common/geometry.ts";
import { ShaderQuad } from "../gl/shader-quad.ts";
import { dataTexture } from "../ground/terrain-masks.ts";
import { changeDetector, type Frame, type Layer } from "./layer.ts";

const SHADER = /* glsl */ `
  uniform sampler2D counts, noise;
  uniform vec2 gridMeters;
  uniform float strength, churn;
  in vec2 meters;

  float bodiesAt(float east, float south) {
    return texture(counts, (meters + vec2(east, south)) / gridMeters).r * 255.0;
  }

  void main() {
    float bodies = bodiesAt(0.0, 0.0);
    if (bodies < 0.5) discard;
    // A square may straddle a wall. Drawing the mass in from its edges keeps it from seeming to leak through.
    float inset = 5.0 * smoothstep(1.0, 3.0, zoom);
    bodies = min(min(bodiesAt(-inset, -inset), bodiesAt(inset, inset)), min(bodiesAt(-inset, inset), bodiesAt(inset, -inset)));
    float froth = texture(noise, meters / 190.0 + churn * vec2(0.011, 0.006)).g
      + texture(noise, meters.yx / 150.0 - churn * vec2(0.008, 0.012)).g - 1.0;
    vec3 heat = mix(vec3(0.5, 0.09, 0.05), vec3(0.95, 0.36, 0.1), clamp(bodies / 90.0 + froth * 1.3, 0.0, 1.0));
    float alpha = strength * smoothstep(0.5, 14.0, bodies * (1.0 + froth));
    // Near by it is the shade between figures, and no longer their glow.
    heat *= 1.0 - 0.45 * smoothstep(3.0, 8.0, zoom);
    color = vec4(heat * alpha, alpha);
  }
`;

/** The horde as a mass, under its figures: from afar, and wherever the server sends only a sample of bodies. */
export class HordeDensityLayer implements Layer {
  private readonly uniforms = {
    counts: { value: dataTexture(new Uint8Array(1), 1, 1) },
    noise: { value: null as Texture | null },
    gridMeters: { value: new Vector2() },
    strength: { value: 0 },
    churn: { value: 0 },
  };
  private readonly quad = new ShaderQuad(SHADER, this.uniforms);
  readonly objects = [this.quad.object];
  private readonly changed = changeDetector();

  constructor(noise: Texture) {
    this.uniforms.noise.value = noise;
  }

  update({ density, bodies, view, game, nowMs, reducedMotion }: Frame): boolean {
    const { uniforms } = this;
    const sampled = bodies !== null && bodies.sampling > 1;
    uniforms.strength.value = sampled ? 0.92 : clamp((7 - view.zoom) / 5, 0, 0.8);
    if (game.run.speed > 0 && !reducedMotion) uniforms.churn.value = (nowMs / 1000) % 3600;
    const shown =
      density && density.total > 0 && bodies?.total && uniforms.strength.value > 0 ? density : null;
    if (!this.changed(shown)) return false;
    this.quad.drawOnly(0, 0);
    if (!shown) return true;

    const { counts, columns, rows, cellMeters } = shown;
    uniforms.counts.value.dispose();
    uniforms.counts.value = dataTexture(counts, columns, rows);
    uniforms.gridMeters.value.set(columns * cellMeters, rows * cellMeters);
    this.quad.cover({ x: 0, y: 0, width: columns * cellMeters, height: rows * cellMeters });
    return true;
  }
}
