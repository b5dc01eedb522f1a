import type { AreaView, Point } from "../../../server/protocol/index.ts";
import { FUMES, PUFF } from "../../art/fire.ts";
import { emblemPainting } from "../../art/heroes.ts";
import { ICON_PATHS } from "../../art/icons.ts";
import { PALETTE } from "../../art/palette.ts";
import { CHEVRON, GLOW, PAVISE, STAR } from "../../art/particles.ts";
import { randomAt } from "../../art/pen.ts";
import { distance, lerpPoint, pointAround } from "../../common/geometry.ts";
import type { Atlas } from "../gl/atlas.ts";
import { light, tint } from "../gl/material.ts";
import { Shapes } from "../gl/shapes.ts";
import { Sprites } from "../gl/sprites.ts";
import { addFlame } from "./fires.ts";
import { BattleClock, changeDetector, type Frame, type Layer } from "./layer.ts";

/** Smaller ones come in hundreds, as a field of burning oil does, and get no outline. */
const OUTLINED_FROM_METERS = 3;
const BARRIER_COLOR = "#8fc4ff";

/** Places spread evenly through an area, one for so many square metres, from north to south. */
function placesIn(area: AreaView, squareMeters: number): Point[] {
  const { id, from, radiusMeters } = area;
  const size = Math.PI * radiusMeters ** 2 + (from ? 2 * radiusMeters * distance(from, area) : 0);
  const count = Math.min(96, Math.ceil(size / squareMeters));
  return Array.from({ length: count }, (_, at) =>
    pointAround(
      from ? lerpPoint(from, area, randomAt(id, at)) : area,
      id + at * 2.4,
      radiusMeters * Math.sqrt((at + 0.2) / count),
    ),
  ).sort((a, b) => a.y - b.y);
}

/** What lingers on the field: powers, burning oil, poison and fuses. Each has a shape of its own. */
export class AreaLayer implements Layer {
  private readonly shapes = new Shapes();
  private readonly sprites: Sprites;
  readonly objects;
  private readonly clock = new BattleClock();
  private readonly changed = changeDetector();
  /** How long each outlined area had left when it was first seen. */
  private readonly spans = new Map<number, number>();
  private seconds = 0;
  private tick = 0;

  constructor(atlas: Atlas) {
    this.sprites = new Sprites(atlas);
    this.objects = [this.shapes.object, this.sprites.object];
  }

  update(frame: Frame): boolean {
    const { areas, run } = frame.game;
    [this.seconds, this.tick] = [this.clock.loopSeconds(frame), run.tick];
    if (!this.changed(areas, areas.length > 0 && this.seconds + this.tick)) return false;
    if (areas.length === 0) this.spans.clear();
    this.shapes.refill(() =>
      this.sprites.refill(() => areas.toSorted((a, b) => a.y - b.y).forEach((area) => this[area.kind](area))),
    );
    return true;
  }

  private fire(area: AreaView): void {
    const { id, radiusMeters } = area;
    this.outline(area, PALETTE.fire, tint("#5a1606", 0.2));
    const isStorm = radiusMeters >= OUTLINED_FROM_METERS;
    placesIn(area, 8).forEach((place, at) => {
      addFlame(this.sprites, place, (isStorm ? 1.3 : 0.7) + 0.7 * randomAt(id, at), id + at, this.seconds);
      if (!isStorm || at % 3 > 0) return;
      const height = 22 * (1 - ((this.seconds * 1.3 + randomAt(at, id)) % 1));
      const pose = { scale: 3.2, stretch: 0.22, turn: 0.38, lift: height, tint: light("#fff0b0") };
      this.sprites.add(GLOW, place.x + height * 0.4, place.y, pose);
    });
  }

  private poison(area: AreaView): void {
    this.outline(area, PALETTE.poison);
    placesIn(area, 10).forEach(({ x, y }, at) => {
      const turn = at + this.seconds * 0.3;
      this.sprites.add(PUFF, x, y, { scale: 2.4, turn, tint: tint(PALETTE.poison, 0.4) });
      const fumes = FUMES[Math.floor(this.seconds * 5 + at) % FUMES.length];
      if (fumes) this.sprites.add(fumes, x, y, { scale: 1.4, trueFromZoom: 7 });
    });
  }

  private lure(area: AreaView): void {
    this.outline(area, PALETTE.gold);
    for (let spoke = 0; spoke < 12; spoke++) {
      const [angle, age] = [(spoke * Math.PI) / 6, (this.seconds * 0.5 + 0.2 + (spoke % 2) * 0.4) % 1];
      const { x, y } = pointAround(area, angle, area.radiusMeters * (1 - 0.85 * age));
      const paint = tint(PALETTE.chalk, Math.min(1, 2 * Math.sin(age * Math.PI)));
      this.sprites.add(CHEVRON, x, y, { scale: 1.5, turn: angle + Math.PI, tint: paint, trueFromZoom: 8 });
    }
    const banner = emblemPainting(ICON_PATHS.horn, "#a06a12");
    this.sprites.add(banner, area.x, area.y, { scale: 2.6, lift: 1.5, trueFromZoom: 12 });
  }

  private barrier(area: AreaView): void {
    this.outline(area, BARRIER_COLOR, tint("#2f6fc0", 0.55));
    const count = Math.min(40, Math.ceil(area.radiusMeters * 4));
    const rim = Array.from({ length: count }, (_, at) =>
      pointAround(area, (2 * Math.PI * at) / count, area.radiusMeters - 0.5),
    );
    for (const { x, y } of rim.sort((a, b) => a.y - b.y))
      this.sprites.add(PAVISE, x, y, { scale: 1.3, lift: 0.7, trueFromZoom: 8 });
  }

  private pending(area: AreaView): void {
    if (area.radiusMeters < OUTLINED_FROM_METERS)
      return addFlame(this.sprites, area, 0.45, area.id, this.seconds);
    const style = { stroke: tint(PALETTE.chalk, 0.7), width: 1.5, dash: 8 };
    this.shapes.band(area.from ?? area, area, area.radiusMeters, style);
    const pose = { scale: 0.8, lift: 1.4, turn: this.seconds * 9, tint: tint("#fff6c2"), trueFromZoom: 14 };
    this.sprites.add(STAR, area.x, area.y, pose);
  }

  private other(area: AreaView): void {
    this.outline(area, PALETTE.chalk);
  }

  /** A circle's bright stroke runs down like a clock. */
  private outline(area: AreaView, color: string, fill = tint(color, 0.1)): void {
    const { id, from, radiusMeters, endsTick } = area;
    if (radiusMeters < OUTLINED_FROM_METERS && !from) return;
    const ticksLeft = endsTick - this.tick;
    const span = Math.max(1, ticksLeft, this.spans.get(id) ?? 0);
    this.spans.set(id, span);
    this.shapes.band(from ?? area, area, radiusMeters, { fill, stroke: tint(PALETTE.night, 0.7), width: 6 });
    this.shapes.band(from ?? area, area, radiusMeters, {
      stroke: tint(color),
      width: 3,
      sweep: ticksLeft / span,
    });
  }
}
