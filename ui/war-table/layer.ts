import type { HeatTile, Point, Snapshot } from "../../server/protocol/index.ts";
import { CHEVRON, GLOW } from "../art/sparks.ts";
import { between, cellAt, centerOf, distance } from "../map/geometry.ts";
import type { Atlas } from "../map/gl/atlas.ts";
import { type Tint, tint } from "../map/gl/material.ts";
import { Shapes } from "../map/gl/shapes.ts";
import { Sprites } from "../map/gl/sprites.ts";
import { type Frame, type Layer, watcher } from "../map/layer.ts";
import { PALETTE } from "../map/palette.ts";
import { HEAT_RAMPS, type StudyMarks, type WarTableMarks } from "./marks.ts";

const ARROW_SPACING_METERS = 14;
const PIN_PIXELS = 7;
const ROUTE_COLOR = "#ffb066";
const SHADE = tint(PALETTE.night, 0.6);

/** Routes, heat and leaks on the ground, and over everything the places where walls give way. */
export class WarTableLayer implements Layer {
  private readonly lines = new Shapes();
  private readonly sprites: Sprites;
  private readonly pins = new Shapes();
  readonly objects;
  readonly topmost = this.pins.object;
  private readonly changed = watcher();
  private readonly zoomed = watcher();

  constructor(atlas: Atlas) {
    this.sprites = new Sprites(atlas);
    this.objects = [this.lines.object, this.sprites.object];
  }

  update({ game, view, marks: { routes, study } }: Frame): boolean {
    const changed = this.changed(routes, study);
    const zoomed = this.zoomed((routes ?? study) && view.zoom);
    const drawGround = (): void => {
      if (study) this.drawStudy(study, game);
      if (routes)
        this.drawPaths(
          routes.routes.map(({ points }) => points),
          ROUTE_COLOR,
          routes.exact ? 0 : 9,
        );
    };
    if (changed) this.lines.refill(() => this.sprites.refill(drawGround));
    if (changed || zoomed) this.pins.refill(() => this.drawPins({ routes, study }, view.zoom));
    return changed || zoomed;
  }

  private drawStudy({ report, overlay }: StudyMarks, { map: { width, height } }: Snapshot): void {
    this.lines.rect({ x: 0, y: 0, width, height }, { fill: tint(PALETTE.night, 0.35) });
    if (overlay === "leaks") this.drawPaths(report.leaks, PALETTE.horde, 0);
    else this.drawHeat(report.heat[overlay], report.heat.tileMeters, HEAT_RAMPS[overlay]);
  }

  private drawPins({ routes, study }: WarTableMarks, zoom: number): void {
    const radius = Math.max(0.6, PIN_PIXELS / zoom);
    const breach = study?.report.firstBreach;
    for (const cell of routes?.breaks ?? []) this.drawCross(centerOf(cellAt(cell)), radius);
    if (breach) this.drawCross(centerOf(cellAt(breach)), radius * 1.3);
    if (!study?.pointed) return;
    this.pins.circle(study.pointed, radius * 3.5, { stroke: SHADE, width: 6 });
    this.pins.circle(study.pointed, radius * 3.5, { stroke: tint(PALETTE.gold), width: 3 });
  }

  /** The hottest last, and by the root of their value, so that one killing ground does not blot out the rest. */
  private drawHeat(tiles: HeatTile[], tileMeters: number, ramp: readonly string[]): void {
    const sorted = tiles.toSorted((a, b) => a.value - b.value);
    const most = sorted.at(-1)?.value ?? 0;
    for (const { x, y, value } of sorted) {
      const heat = Math.sqrt(value / most);
      const pose = { scale: tileMeters * 1.25, tint: alongRamp(ramp, heat, 0.45 + 0.55 * heat) };
      this.sprites.add(GLOW, x + tileMeters / 2, y + tileMeters / 2, pose);
    }
  }

  private drawPaths(paths: Point[][], color: string, dash: number): void {
    const legs = paths.flatMap(legsOf);
    for (const [from, to] of legs) this.lines.line(from, to, { stroke: tint("#2a0c06", 0.55), width: 4.5 });
    for (const [from, to] of legs) this.lines.line(from, to, { stroke: tint(color), width: 2, dash });
    for (const path of paths) this.drawArrows(path, tint(color));
  }

  /** Counted from the goal, so that paths which have merged share their arrows. */
  private drawArrows(path: Point[], paint: Tint): void {
    let untilNext = ARROW_SPACING_METERS;
    for (const [from, to] of legsOf(path).toReversed()) {
      const length = distance(from, to);
      const turn = Math.atan2(to.y - from.y, to.x - from.x);
      for (; untilNext < length; untilNext += ARROW_SPACING_METERS) {
        const { x, y } = between(to, from, untilNext / length);
        this.sprites.add(CHEVRON, x, y, { scale: 1.3, turn, tint: paint, trueFromZoom: 9 });
      }
      untilNext -= length;
    }
  }

  private drawCross({ x, y }: Point, radius: number): void {
    const arm = radius * 0.5;
    this.pins.circle({ x, y }, radius, { fill: tint("#b81c10"), stroke: tint(PALETTE.chalk), width: 1.5 });
    for (const slope of [-1, 1]) {
      const [from, to] = [
        { x: x - arm, y: y - arm * slope },
        { x: x + arm, y: y + arm * slope },
      ];
      this.pins.line(from, to, { stroke: tint(PALETTE.chalk), width: 2 });
    }
  }
}

const legsOf = (path: Point[]): [Point, Point][] => path.slice(1).map((to, at) => [path[at] ?? to, to]);

function alongRamp(ramp: readonly string[], share: number, alpha: number): Tint {
  const place = share * (ramp.length - 1);
  const [low, high] = [Math.floor(place), Math.ceil(place)].map((at) =>
    tint(ramp[at] ?? PALETTE.chalk, alpha),
  ) as [Tint, Tint];
  const part = (at: 0 | 1 | 2): number => low[at] + (high[at] - low[at]) * (place % 1);
  return [part(0), part(1), part(2), alpha];
}
