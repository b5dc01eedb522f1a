import { BODY_STATUS } from "../../../server/protocol/index.ts";
import type { IUniform } from "three";
import { FLAMES, FLICKER_FRAMES, FLICKER_PIXELS, FUMES } from "../../art/fire.ts";
import { blankCanvas, paintOn } from "../../art/pen.ts";
import { paintedTexture } from "../gl/atlas.ts";
import { Batch } from "../gl/batch.ts";
import { mapMaterial } from "../gl/material.ts";

const vertex = /* glsl */ `
  uniform float progress, marchSeconds, crowding;
  in vec2 from, to;
  in float phase, row;
  flat out vec2 tile;
  void main() {
    float meters = (1.25 + 0.7 * phase) * exaggeration(crowding);
    tile = vec2(floor(fract(marchSeconds * 2.6 + phase * 7.0) * ${FLICKER_FRAMES}.0), row);
    gl_PointSize = max(8.0, meters * zoom) * pixelRatio;
    gl_Position = project(mix(from, to, progress) - vec2(0.0, meters * 0.85), 0.0);
  }
`;

const fragment = /* glsl */ `
  uniform sampler2D sheet;
  flat in vec2 tile;
  void main() {
    color = texture(sheet, (tile + gl_PointCoord) / vec2(${FLICKER_FRAMES}.0, 2.0), -0.5);
  }
`;

function paintSheet(): HTMLCanvasElement {
  const context = blankCanvas(FLICKER_FRAMES * FLICKER_PIXELS, 2 * FLICKER_PIXELS);
  [FLAMES, FUMES].forEach((frames, row) =>
    frames.forEach((painting, frame) =>
      paintOn(context, painting, frame * FLICKER_PIXELS, row * FLICKER_PIXELS),
    ),
  );
  return context.canvas;
}

/** A flame on each burning goblin and fumes over each poisoned one. They slide with the horde's own uniforms. */
export class StatusMarks extends Batch {
  constructor(hordeUniforms: Record<string, IUniform>) {
    const uniforms = { ...hordeUniforms, sheet: { value: paintedTexture(paintSheet()) } };
    super("points", { from: 2, to: 2, phase: 1, row: 1 }, mapMaterial({ vertex, fragment }, uniforms));
  }

  /** The body's `from` and `to` are the four floats of `bodies` at `start`. */
  add(bodies: Float32Array, start: number, phase: number, status: number): void {
    let at = this.claim();
    const { floats } = this;
    for (let part = 0; part < 4; part++) floats[at++] = bodies[start + part] ?? 0;
    floats[at++] = phase;
    floats[at] = status & BODY_STATUS.burning ? 0 : 1;
  }
}
