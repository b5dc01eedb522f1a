import type { IUniform, ShaderMaterialParameters } from "three";
import type { Rect } from "../../../server/protocol/index.ts";
import { Batch } from "./batch.ts";
import { mapMaterial } from "./material.ts";

const vertex = /* glsl */ `
  in vec2 corner;
  out vec2 meters;
  void main() {
    meters = corner;
    gl_Position = project(corner, 0.0);
  }
`;

/** A rectangle of the map whose every pixel is worked out by a shader, from `in vec2 meters`. */
export class ShaderQuad extends Batch {
  constructor(fragment: string, uniforms: Record<string, IUniform>, options?: ShaderMaterialParameters) {
    super({ corner: 2 }, mapMaterial({ vertex, fragment }, uniforms, options));
  }

  cover({ x, y, width, height }: Rect): void {
    this.refill(() => {
      const at = this.claim();
      this.floats.set([x, y, x + width, y, x, y + height, x + width, y + height], at);
    });
  }
}
