import type { LeaderView, Point } from "../../../server/protocol/index.ts";
import { goblinPainting, STRIDE_FRAMES } from "../../art/goblins.ts";
import { PALETTE } from "../../art/palette.ts";
import { BAR, CROWN, GLOW, RING } from "../../art/particles.ts";
import type { Painting } from "../../art/pen.ts";
import { clamp, lerpPoint } from "../../common/geometry.ts";
import type { Atlas } from "../gl/atlas.ts";
import { exaggeration, tint } from "../gl/material.ts";
import { Sprites } from "../gl/sprites.ts";
import { GOBLIN_METERS } from "./horde-shader.ts";
import { crowdingOf, type HordeLayer } from "./horde.ts";
import { BattleClock, changeDetector, type Frame, Interpolator, type Layer } from "./layer.ts";

/** In CSS pixels, which hold from however far. */
const RANKS = {
  chief: { leastHeight: 22, barWidths: [20, 56], barHeight: 3, color: PALETTE.gold, sharpness: 1 },
  boss: { leastHeight: 58, barWidths: [72, 150], barHeight: 8, color: PALETTE.chalk, sharpness: 2 },
} as const;
/** With fewer pixels to a metre, chiefs would bury their horde, so each is only a crown. */
const FAR_ZOOM = 2.5;
const STRIDES_A_SECOND = 1.4;

type Rank = keyof typeof RANKS;

/** Bosses and chiefs, over the horde, each on a ring and under its health. A sampled horde leaves none of them out. */
export class LeaderLayer implements Layer {
  private readonly sprites: Sprites;
  readonly objects;
  private readonly clock = new BattleClock();
  private readonly interpolator = new Interpolator();
  private readonly changed = { leaders: changeDetector(), picture: changeDetector() };
  /** By id: from where it was shown to its latest reading. */
  private strides = new Map<number, [from: Point, to: Point]>();

  constructor(
    atlas: Atlas,
    private readonly horde: Pick<HordeLayer, "placeOf">,
  ) {
    this.sprites = new Sprites(atlas);
    this.objects = [this.sprites.object];
  }

  update(frame: Frame): boolean {
    const {
      game: { bosses, chiefs },
      bodies,
      view,
      nowMs,
    } = frame;
    const seconds = this.clock.loopSeconds(frame);
    const wasEmpty = this.strides.size === 0;
    if (this.changed.leaders(bosses, chiefs)) {
      this.strides = new Map(
        [...bosses, ...chiefs].map((it) => [it.id, [this.slidingPlaceOf(it, nowMs), it]]),
      );
      this.interpolator.restart(nowMs);
    }
    if (wasEmpty && this.strides.size === 0) return false;
    if (!this.changed.picture(this.strides, bodies, this.interpolator.progress(nowMs), seconds, view.zoom))
      return false;

    this.sprites.refill(() => {
      for (const chief of chiefs.toSorted((a, b) => a.y - b.y)) this.draw(chief, "chief", seconds, frame);
      for (const boss of bosses) this.draw(boss, "boss", seconds, frame);
    });
    return true;
  }

  private slidingPlaceOf(leader: LeaderView, nowMs: number): Point {
    const stride = this.strides.get(leader.id);
    return stride ? lerpPoint(...stride, this.interpolator.progress(nowMs)) : leader;
  }

  private draw(leader: LeaderView, rank: Rank, seconds: number, { game, view, nowMs }: Frame): void {
    const template = game.goblinTemplates[leader.archetype];
    if (!template) return;
    const { leastHeight, color, sharpness } = RANKS[rank];
    const { x, y } = this.horde.placeOf(leader.id) ?? this.slidingPlaceOf(leader, nowMs);
    const pixel = 1 / view.zoom;
    if (rank === "chief" && view.zoom < FAR_ZOOM)
      return void this.sprites.add(CROWN, x, y, { scale: 7 * pixel });
    const amongHorde = GOBLIN_METERS * template.look.scale * exaggeration(crowdingOf(game.run), view.zoom);
    const height = Math.max(leastHeight * pixel, amongHorde);
    const frame = Math.floor(seconds * STRIDES_A_SECOND * STRIDE_FRAMES + leader.id) % STRIDE_FRAMES;
    const figure = sharpened(goblinPainting(template.look, { frame, airborne: template.flies }), sharpness);

    const { sprites } = this;
    sprites.add(GLOW, x, y, { scale: height * 0.85, lift: height * 0.3, tint: tint(PALETTE.night, 0.9) });
    sprites.add(RING, x, y, { scale: height * 0.55, tint: tint(color) });
    sprites.add(figure, x, y, { scale: height / 2, stretch: x > game.objective.x ? -1 : 1 });
    this.drawHealth({ x, y: y - height * 0.92 - 4 * pixel }, leader.hp / leader.maxHp, rank, height, pixel);
  }

  /** `pixel` is one CSS pixel in metres. */
  private drawHealth({ x, y }: Point, share: number, rank: Rank, figureMeters: number, pixel: number): void {
    const {
      barWidths: [narrowest, widest],
      barHeight,
      color,
    } = RANKS[rank];
    const width = clamp((0.8 * figureMeters) / pixel, narrowest, widest);
    const bar = (left: number, across: number, down: number, paint: string): void =>
      this.sprites.add(BAR, x + (left + across / 2) * pixel, y, {
        scale: down * pixel,
        stretch: across / down / 8,
        tint: tint(paint),
      });
    const filled = Math.max(1, width * Math.min(1, share));
    if (rank === "boss") bar(-width / 2 - 3, width + 6, barHeight + 6, color);
    bar(-width / 2 - 1.5, width + 3, barHeight + 3, PALETTE.night);
    bar(-width / 2, filled, barHeight, rank === "boss" ? PALETTE.strain : color);
    if (rank === "boss") this.sprites.add(CROWN, x, y, { scale: 15 * pixel, lift: 17 * pixel });
  }
}

const sharpened = (painting: Painting, times: number): Painting => ({
  ...painting,
  key: `${painting.key} x${times}`,
  pixelsPerUnit: painting.pixelsPerUnit * times,
});
