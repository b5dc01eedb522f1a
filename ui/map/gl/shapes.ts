import type { Point, Rect } from "../../../server/protocol/index.ts";
import { bearing, centerOf, distance, lerpPoint } from "../../common/geometry.ts";
import { Batch } from "./batch.ts";
import { mapMaterial, type Tint } from "./material.ts";

const vertex = /* glsl */ `
  in vec2 corner;
  in vec4 box, form, fill, stroke, pattern;
  out vec2 pixel;
  flat out vec4 vSize, vFill, vStroke, vPattern;
  void main() {
    float radius = form.x, turn = form.y, strokePixels = form.z;
    vec2 local = corner * (box.zw + (strokePixels + 1.0) / zoom);
    pixel = local * zoom;
    vSize = vec4(box.zw * zoom, radius * zoom, strokePixels);
    vFill = fill;
    vStroke = stroke;
    vPattern = pattern;
    gl_Position = project(box.xy + mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * local, 0.0);
  }
`;

// Every shape is a rounded box, measured in CSS pixels so that strokes keep their width at any zoom.
const fragment = /* glsl */ `
  in vec2 pixel;
  flat in vec4 vSize, vFill, vStroke, vPattern;
  void main() {
    float dash = vPattern.x, hatch = vPattern.y, sweep = vPattern.z;
    vec2 beyond = abs(pixel) - vSize.xy + vSize.z;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - vSize.z;
    float filled = clamp(0.5 - outside * pixelRatio, 0.0, 1.0);
    float stroked = clamp(0.5 + (vSize.w / 2.0 - abs(outside)) * pixelRatio, 0.0, 1.0);
    float along = pixel.x + pixel.y;
    if (hatch > 0.0) filled *= 0.35 + 0.65 * smoothstep(0.28, 0.36, abs(fract(along / hatch) - 0.5));
    if (stroked > 0.0 && vSize.z >= vSize.x) {
      float angle = atan(-pixel.x, pixel.y) + 3.1416;
      along = angle * vSize.z;
      stroked *= step(angle, sweep * 6.2833);
    }
    if (dash > 0.0) stroked *= step(0.4, fract(along / dash));
    color = vStroke * stroked + vFill * filled * (1.0 - vStroke.a * stroked);
  }
`;

/** Widths and spacings are CSS pixels. */
export interface ShapeStyle {
  fill?: Tint;
  stroke?: Tint;
  width?: number;
  dash?: number;
  hatch?: number;
  /** The share of a circle's stroke that is drawn, clockwise from the top. */
  sweep?: number;
}

const CLEAR: Tint = [0, 0, 0, 0];

/** Outlines, rings and lines, sharp at any zoom. */
export class Shapes extends Batch {
  constructor() {
    super({ corner: 2, box: 4, form: 4, fill: 4, stroke: 4, pattern: 4 }, mapMaterial({ vertex, fragment }));
  }

  rect(rect: Rect, style: ShapeStyle, cornerMeters = 0): void {
    this.add(centerOf(rect), rect.width / 2, rect.height / 2, cornerMeters, 0, style);
  }

  circle(center: Point, radius: number, style: ShapeStyle): void {
    this.add(center, radius, radius, radius, 0, style);
  }

  line(from: Point, to: Point, style: ShapeStyle): void {
    this.band(from, to, 0, style);
  }

  /** All that lies within the radius of a line. With no length, it is a circle. */
  band(from: Point, to: Point, radius: number, style: ShapeStyle): void {
    this.add(
      lerpPoint(from, to, 0.5),
      distance(from, to) / 2 + radius,
      radius,
      radius,
      bearing(from, to),
      style,
    );
  }

  /** A rectangle's edge as four lines, which spares a large one from shading all that it encloses. */
  outline({ x, y, width, height }: Rect, style: ShapeStyle): void {
    for (const edge of [y, y + height]) this.line({ x, y: edge }, { x: x + width, y: edge }, style);
    for (const edge of [x, x + width]) this.line({ x: edge, y }, { x: edge, y: y + height }, style);
  }

  private add(
    center: Point,
    halfX: number,
    halfY: number,
    radius: number,
    turn: number,
    style: ShapeStyle,
  ): void {
    const { fill = CLEAR, stroke = CLEAR, width = 2, dash = 0, hatch = 0, sweep = 1 } = style;
    const shared = [
      center.x,
      center.y,
      halfX,
      halfY,
      radius,
      turn,
      width,
      0,
      ...fill,
      ...stroke,
      dash,
      hatch,
      sweep,
      0,
    ];
    let at = this.claim();
    for (let corner = 0; corner < 4; corner++) {
      this.floats[at++] = corner & 1 ? 1 : -1;
      this.floats[at++] = corner & 2 ? 1 : -1;
      this.floats.set(shared, at);
      at += shared.length;
    }
  }
}
