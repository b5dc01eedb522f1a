import type { HeatTile, Point, RoutesView, Snapshot } from "../../../server/protocol/index.ts";
import { HEAT_RAMPS, PALETTE } from "../../art/palette.ts";
import { CHEVRON, GLOW } from "../../art/particles.ts";
import { bearing, cellAt, centerOf, clamp, distance, lerpPoint } from "../../common/geometry.ts";
import type { MapUiState, ReportOnMap } from "../../state/map-ui-state.ts";
import type { Atlas } from "../gl/atlas.ts";
import { type Tint, tint } from "../gl/material.ts";
import { Shapes } from "../gl/shapes.ts";
import { Sprites } from "../gl/sprites.ts";
import { changeDetector, type Frame, type Layer } from "./layer.ts";

const ARROW_SPACING_PIXELS = 90;
const PIN_PIXELS = { least: 4.5, most: 8 };
const ROUTE_COLOR = "#ffb066";
const OUTLINE = tint("#2a0c06", 0.55);
const SHADE = tint(PALETTE.night, 0.6);

/** Routes and heat on the ground, and over everything the leaks and the places where walls give way. */
export class RoutesAndReportLayer implements Layer {
  private readonly lines = new Shapes();
  private readonly sprites: Sprites;
  private readonly pins = new Shapes();
  readonly objects;
  readonly topmost = this.pins.object;
  private readonly changed = changeDetector();
  private readonly zoomed = changeDetector();
  private readonly respaced = changeDetector();

  constructor(atlas: Atlas) {
    this.sprites = new Sprites(atlas);
    this.objects = [this.lines.object, this.sprites.object];
  }

  update({ game, view, ui }: Frame): boolean {
    const { routes, report } = ui;
    const changed = this.changed(routes, report);
    const zoomed = this.zoomed((routes ?? report) && view.zoom);
    // Arrows are spaced anew only when the zoom has doubled or halved, so that they hold still.
    const spacingMeters = ARROW_SPACING_PIXELS / 2 ** Math.round(Math.log2(view.zoom));
    const respaced = this.respaced(routes && spacingMeters);
    const drawGround = (): void => {
      if (report) this.drawReport(report, game);
      if (routes) this.drawRoutes(routes, spacingMeters);
    };
    if (changed || respaced) this.lines.refill(() => this.sprites.refill(drawGround));
    if (changed || zoomed) this.pins.refill(() => this.drawPins(ui, view.zoom));
    return changed || zoomed;
  }

  private drawReport({ report: { heat }, overlay }: ReportOnMap, { map: { width, height } }: Snapshot): void {
    this.lines.rect({ x: 0, y: 0, width, height }, { fill: tint(PALETTE.night, 0.35) });
    if (overlay !== "leaks") this.drawHeat(heat[overlay], heat.tileMeters, HEAT_RAMPS[overlay]);
  }

  private drawPins({ routes, report }: MapUiState, zoom: number): void {
    const radius = clamp(2 * zoom, PIN_PIXELS.least, PIN_PIXELS.most) / zoom;
    if (report?.overlay === "leaks") this.drawLeaks(report.report.leaks);
    const breach = report?.report.firstBreach;
    for (const cell of routes?.breaks ?? []) this.drawCross(centerOf(cellAt(cell)), radius);
    if (breach) this.drawCross(centerOf(cellAt(breach)), radius * 1.3);
    if (!report?.pointed) return;
    this.pins.circle(report.pointed, radius * 3.5, { stroke: SHADE, width: 6 });
    this.pins.circle(report.pointed, radius * 3.5, { stroke: tint(PALETTE.gold), width: 3 });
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

  private drawLeaks(leaks: Point[][]): void {
    const legs = leaks.flatMap(legsOf);
    for (const [from, to] of legs) this.pins.line(from, to, { stroke: OUTLINE, width: 3.5 });
    for (const [from, to] of legs) this.pins.line(from, to, { stroke: tint(PALETTE.horde), width: 1.5 });
  }

  /** They lie on the map all through planning, so they are faint, and brighter where several run together. */
  private drawRoutes({ routes, exact }: RoutesView, spacingMeters: number): void {
    const style = { stroke: tint(ROUTE_COLOR, exact ? 0.55 : 0.7), width: 2, dash: exact ? 0 : 11 };
    for (const { points } of routes) {
      for (const [from, to] of legsOf(points)) this.lines.line(from, to, style);
      this.drawArrows(points, spacingMeters, tint(ROUTE_COLOR, 0.85));
    }
  }

  /** Counted from the goal, so that paths which have merged share their arrows. */
  private drawArrows(path: Point[], spacingMeters: number, paint: Tint): void {
    let untilNext = spacingMeters;
    for (const [from, to] of legsOf(path).toReversed()) {
      const length = distance(from, to);
      const turn = bearing(from, to);
      for (; untilNext < length; untilNext += spacingMeters) {
        const { x, y } = lerpPoint(to, from, untilNext / length);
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
