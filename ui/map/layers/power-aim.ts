import { PALETTE } from "../../art/palette.ts";
import { bearing, pointAround } from "../../common/geometry.ts";
import type { Aim } from "../../state/map-ui-state.ts";
import { tint } from "../gl/material.ts";
import { Shapes } from "../gl/shapes.ts";
import { changeDetector, type Frame, type Layer } from "./layer.ts";

const SHADE = tint(PALETTE.night, 0.75);

/** How far a power reaches, and what it would cover. It is hatched where the server would refuse it. */
export class AimLayer implements Layer {
  private readonly shapes = new Shapes();
  readonly objects = [this.shapes.object];
  private readonly changed = changeDetector();

  update({ ui: { aim, toolPreview }, view }: Frame): boolean {
    const isRefused = aim !== null && toolPreview?.preview.ok === false;
    if (!this.changed(aim, isRefused, aim && view.zoom)) return false;
    this.shapes.refill(() => aim && this.draw(aim, isRefused, 1 / view.zoom));
    return true;
  }

  /** `pixel` is one CSS pixel in metres. */
  private draw({ hero, at }: Aim, isRefused: boolean, pixel: number): void {
    if (!hero.power) return;
    const { shapes } = this;
    const { shape, rangeMeters, radiusMeters } = hero.power;
    if (rangeMeters) {
      shapes.circle(hero, rangeMeters, { stroke: SHADE, width: 5, dash: 16 });
      shapes.circle(hero, rangeMeters, { stroke: tint(PALETTE.chalk), width: 2, dash: 16 });
    }
    if (!at) return;

    const color = isRefused ? PALETTE.bad : PALETTE.rune;
    const [from, to] =
      shape === "line" ? [hero, pointAround(hero, bearing(hero, at), rangeMeters ?? 0)] : [at, at];
    if (shape === "circle") shapes.line(hero, at, { stroke: tint(PALETTE.chalk, 0.7), dash: 8 });
    shapes.band(from, to, radiusMeters, { fill: tint(PALETTE.night, 0.25), stroke: SHADE, width: 7 });
    shapes.band(from, to, radiusMeters, {
      fill: tint(color, isRefused ? 0.5 : 0.28),
      stroke: tint(color),
      width: 3,
      hatch: isRefused ? 12 : 0,
    });
    shapes.circle(at, 4 * pixel, { fill: tint(PALETTE.chalk), stroke: SHADE });
  }
}
