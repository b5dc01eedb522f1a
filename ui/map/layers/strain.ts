import type { Point } from "../../../server/protocol/index.ts";
import { PUFF } from "../../art/fire.ts";
import { PALETTE } from "../../art/palette.ts";
import { CHEVRON, WARNING_SIGN } from "../../art/particles.ts";
import { randomAt } from "../../art/pen.ts";
import { centerOf, distance, inflate } from "../../common/geometry.ts";
import { BUCKLING_STRAIN, type Strained, strainedOf } from "../../common/strain.ts";
import type { Atlas } from "../gl/atlas.ts";
import { tint } from "../gl/material.ts";
import { Shapes } from "../gl/shapes.ts";
import { Sprites } from "../gl/sprites.ts";
import { BattleClock, changeDetector, type Frame, type Layer } from "./layer.ts";

const SPACING_PIXELS = { dust: 26, arrows: 44, signs: 260 };
const MAX_MARKS = { dust: 120, arrows: 60, signs: 4 };
const SIGN_PIXELS = 17;

/** Which way a pile bears on a place: toward the Endgate, along the nearer axis. */
export function pushAt(place: Point, endgate: Point): Point {
  const [across, down] = [endgate.x - place.x, endgate.y - place.y];
  return Math.abs(across) > Math.abs(down) ? { x: Math.sign(across), y: 0 } : { x: 0, y: Math.sign(down) };
}

type Mark = Point & { strain: number };

/** The worst places, none nearer to another than the gap. */
function spaced(worstFirst: readonly Mark[], gapMeters: number, most: number): Mark[] {
  const kept: Mark[] = [];
  for (const mark of worstFirst) {
    if (kept.length === most) break;
    if (kept.every((other) => distance(other, mark) >= gapMeters)) kept.push(mark);
  }
  return kept;
}

/**
 * Marks what a pile is crushing, at a size that no zoom changes: a hot edge, dust, arrows of force and, at the last,
 * a sign. The structures themselves crack, bulge and shake in their own layer.
 */
export class StrainLayer implements Layer {
  private readonly edges = new Shapes();
  private readonly sprites: Sprites;
  readonly objects = [this.edges.object];
  readonly topmost;
  private readonly clock = new BattleClock();
  private readonly changed = { rows: changeDetector(), marks: changeDetector(), time: changeDetector() };
  private strained: Strained[] = [];
  private marks: Record<keyof typeof MAX_MARKS, Mark[]> = { dust: [], arrows: [], signs: [] };

  constructor(atlas: Atlas) {
    this.sprites = new Sprites(atlas);
    this.topmost = this.sprites.object;
  }

  update(frame: Frame): boolean {
    const { game, view } = frame;
    const seconds = this.clock.loopSeconds(frame);
    const wasStrained = this.strained.length > 0;
    if (this.changed.rows(game.wallPieces, game.buildings, game.objective)) this.strained = strainedOf(game);
    if (!wasStrained && this.strained.length === 0) return false;

    const changed = this.changed.marks(this.strained, view.zoom);
    if (changed) {
      this.placeMarks(view.zoom);
      this.edges.refill(() => this.drawEdges(view.zoom));
    }
    if (!this.changed.time(seconds) && !changed) return false;
    this.sprites.refill(() => this.drawMarks(game.objective, seconds, 1 / view.zoom));
    return true;
  }

  private placeMarks(zoom: number): void {
    const all = this.strained.map(({ rect, strain }) => ({ ...centerOf(rect), strain })).reverse();
    const pick = (kind: keyof typeof MAX_MARKS, least: number): Mark[] =>
      spaced(
        all.filter(({ strain }) => strain >= least),
        SPACING_PIXELS[kind] / zoom,
        MAX_MARKS[kind],
      );
    this.marks = {
      dust: pick("dust", 0.3),
      arrows: pick("arrows", 0.15),
      signs: pick("signs", BUCKLING_STRAIN),
    };
  }

  /** A dark band and then a hot one, which the structures are drawn over. */
  private drawEdges(zoom: number): void {
    for (const [color, pixels] of [
      [PALETTE.night, 3],
      [PALETTE.strain, 0],
    ] as const) {
      for (const { rect, strain } of this.strained) {
        const margin = 0.25 + (pixels + 2 + 7 * strain) / zoom;
        const fill = tint(color, Math.min(1, 0.1 + 1.5 * strain));
        this.edges.rect(
          inflate({ ...rect, y: rect.y - 0.9, height: rect.height + 0.9 }, margin),
          { fill },
          margin,
        );
      }
    }
  }

  /** `pixel` is one CSS pixel in metres. */
  private drawMarks(endgate: Point, seconds: number, pixel: number): void {
    const { sprites, marks } = this;
    for (const { x, y, strain } of marks.dust) {
      const age = (seconds * 0.8 + randomAt(x * 2, y * 2)) % 1;
      const push = pushAt({ x, y }, endgate);
      const reach = 1 + (10 + 22 * age) * pixel;
      sprites.add(PUFF, x + push.x * reach, y + push.y * reach, {
        scale: 0.4 + (6 + 12 * age) * pixel * strain,
        lift: 0.8 + 10 * age * pixel,
        turn: x + y,
        tint: tint("#e9dcc3", 0.8 * strain * Math.sin(age * Math.PI)),
      });
    }
    for (const { x, y, strain } of marks.arrows) {
      const push = pushAt({ x, y }, endgate);
      const turn = Math.atan2(push.y, push.x);
      for (let arrow = 0; arrow < Math.ceil(strain * 3); arrow++) {
        const back = 1.2 + (22 + 11 * arrow + 3 * Math.sin(seconds * 9)) * pixel;
        sprites.add(CHEVRON, x - push.x * back, y - 0.5 - push.y * back, {
          scale: (7 + 6 * strain) * pixel,
          turn,
        });
      }
    }
    for (const { x, y } of marks.signs) {
      const push = pushAt({ x, y }, endgate);
      const inward = 2 + 34 * pixel;
      const scale = SIGN_PIXELS * pixel * (1.1 + 0.1 * Math.sin(seconds * 7));
      sprites.add(WARNING_SIGN, x + push.x * inward, y + push.y * inward, { scale });
    }
  }
}
