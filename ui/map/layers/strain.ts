import type { Point } from "../../../server/protocol/index.ts";
import { PUFF } from "../../art/fire.ts";
import { PALETTE } from "../../art/palette.ts";
import { CHEVRON, GLOW, WARNING_SIGN } from "../../art/particles.ts";
import { randomAt } from "../../art/pen.ts";
import { centerOf, clamp, distance } from "../../common/geometry.ts";
import { BUCKLING_STRAIN, type Strained, strainedOf } from "../../common/strain.ts";
import type { Atlas } from "../gl/atlas.ts";
import { tint } from "../gl/material.ts";
import { Sprites } from "../gl/sprites.ts";
import { BattleClock, changeDetector, type Frame, type Layer } from "./layer.ts";

const SPACING_PIXELS = { dust: 26, arrows: 56, signs: 260 };
const MAX_MARKS = { dust: 120, arrows: 60, signs: 4 };
const FULL_SIZE_FROM_PIXELS = 800;
const SIGN_PIXELS = 18;
/** Each shows `from` some strain on. */
const EDGE_COATS = [
  { color: PALETTE.night, from: 0.1, pixels: 36, opacity: 0.6 },
  { color: PALETTE.strain, from: 0.1, pixels: 19, opacity: 1 },
  { color: "#fff3e0", from: 0.6, pixels: 2, opacity: 0.7 },
];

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
  private readonly edges: Sprites;
  private readonly sprites: Sprites;
  readonly objects;
  readonly topmost;
  private readonly clock = new BattleClock();
  private readonly changed = { rows: changeDetector(), marks: changeDetector(), time: changeDetector() };
  private strained: Strained[] = [];
  private marks: Record<keyof typeof MAX_MARKS, Mark[]> = { dust: [], arrows: [], signs: [] };

  constructor(atlas: Atlas) {
    this.sprites = new Sprites(atlas);
    this.edges = new Sprites(atlas);
    this.objects = [this.edges.object];
    this.topmost = this.sprites.object;
  }

  update(frame: Frame): boolean {
    const { game, view } = frame;
    const seconds = this.clock.loopSeconds(frame);
    const wasStrained = this.strained.length > 0;
    if (this.changed.rows(game.wallPieces, game.buildings, game.objective)) this.strained = strainedOf(game);
    if (!wasStrained && this.strained.length === 0) return false;

    // On a phone, marks of full size would hide the village.
    const zoom = view.zoom / clamp(Math.min(view.width, view.height) / FULL_SIZE_FROM_PIXELS, 0.6, 1);
    const changed = this.changed.marks(this.strained, zoom);
    if (changed) {
      this.placeMarks(game.objective, zoom);
      this.edges.refill(() => this.drawEdges(game.objective, zoom));
    }
    if (!this.changed.time(seconds) && !changed) return false;
    this.sprites.refill(() => this.drawMarks(game.objective, seconds, 1 / zoom));
    return true;
  }

  private placeMarks(endgate: Point, zoom: number): void {
    const all = this.strained.map(({ rect, strain }) => ({ ...centerOf(rect), strain })).reverse();
    const places = new Set(all.map(({ x, y }) => `${x} ${y}`));
    // The load passes on through a thick wall, but the pile bears only on its face.
    const faces = all.filter((mark) => {
      const push = pushAt(mark, endgate);
      return !places.has(`${mark.x - push.x} ${mark.y - push.y}`);
    });
    const pick = (kind: keyof typeof MAX_MARKS, least: number): Mark[] =>
      spaced(
        (kind === "arrows" ? faces : all).filter(({ strain }) => strain >= least),
        SPACING_PIXELS[kind] / zoom,
        MAX_MARKS[kind],
      );
    this.marks = {
      dust: pick("dust", 0.3),
      arrows: pick("arrows", 0.25),
      signs: pick("signs", BUCKLING_STRAIN),
    };
  }

  /** A shade, a red heat and a white heart, which the structures are drawn over. */
  private drawEdges(endgate: Point, zoom: number): void {
    for (const { color, from, pixels, opacity } of EDGE_COATS) {
      for (const { rect, strain } of this.strained) {
        if (strain < from) continue;
        const { x, y } = centerOf(rect);
        const push = pushAt({ x, y }, endgate);
        this.edges.add(GLOW, x - push.x * 0.2, y - 0.5 - push.y * 0.6, {
          scale: rect.width * 0.5 + 0.5 + (pixels * (0.4 + 0.6 * strain)) / zoom,
          tint: tint(color, opacity * strain),
        });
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
        const back = 1.2 + (26 + 13 * arrow + 3 * Math.sin(seconds * 9)) * pixel;
        sprites.add(CHEVRON, x - push.x * back, y - 0.5 - push.y * back, {
          scale: (8 + 8 * strain) * pixel,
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
