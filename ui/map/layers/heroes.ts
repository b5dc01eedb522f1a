import type { CharacterView, Point } from "../../../server/protocol/index.ts";
import { emblemPainting, heroPainting } from "../../art/heroes.ts";
import { ICON_PATHS } from "../../art/icons.ts";
import { healthColor, PALETTE } from "../../art/palette.ts";
import { distance, lerpPoint } from "../../common/geometry.ts";
import type { Atlas } from "../gl/atlas.ts";
import { exaggeration, tint } from "../gl/material.ts";
import { Shapes } from "../gl/shapes.ts";
import { Sprites } from "../gl/sprites.ts";
import { changeDetector, type Frame, Interpolator, type Layer } from "./layer.ts";

/** How much larger than their paintings heroes are drawn. */
export const heroScale = (zoom: number): number => exaggeration(17, zoom);

/** A longer step is a jump to a post, not a walk. */
const MAX_STEP_METERS = 40;

interface Stride {
  from: Point;
  to: Point;
  facing: number;
}

export class HeroLayer implements Layer {
  private readonly rings = new Shapes();
  private readonly figures: Sprites;
  readonly objects;
  private readonly interpolator = new Interpolator();
  private readonly strides = new Map<string, Stride>();
  private readonly changed = { roster: changeDetector(), picture: changeDetector() };

  constructor(atlas: Atlas) {
    this.figures = new Sprites(atlas);
    this.objects = [this.rings.object, this.figures.object];
  }

  update(frame: Frame): boolean {
    const { game, nowMs, ui, view } = frame;
    if (this.changed.roster(game.characters)) {
      for (const hero of game.characters) this.follow(hero, this.interpolator.progress(nowMs));
      this.interpolator.restart(nowMs);
    }
    const progress = this.interpolator.progress(nowMs);
    if (!this.changed.picture(game.characters, progress, ui.heroIds, view.zoom)) return false;
    const heroes = game.characters.filter((hero) => hero.unlocked).sort((a, b) => a.y - b.y);
    this.rings.refill(() =>
      this.figures.refill(() => heroes.forEach((hero) => this.draw(hero, progress, frame))),
    );
    return true;
  }

  private follow(hero: CharacterView, progress: number): void {
    const last = this.strides.get(hero.characterId);
    const walked = last && distance(last.to, hero) < MAX_STEP_METERS;
    const from = walked ? lerpPoint(last.from, last.to, progress) : hero;
    const facing = Math.abs(hero.x - from.x) > 0.05 ? Math.sign(hero.x - from.x) : (last?.facing ?? 1);
    this.strides.set(hero.characterId, { from, to: hero, facing });
  }

  private draw(hero: CharacterView, progress: number, { ui, view, nowMs, reducedMotion }: Frame): void {
    const { from = hero, facing = 1 } = this.strides.get(hero.characterId) ?? {};
    const feet = lerpPoint(from, hero, progress);
    const scale = heroScale(view.zoom);
    const radius = 1.25 * scale;
    const health = hero.hp / hero.maxHp;
    const { rings, figures } = this;

    if (ui.heroIds.includes(hero.characterId)) {
      rings.circle(feet, radius + 5 / view.zoom, { stroke: tint(PALETTE.chalk), width: 2 });
      if (hero.rangeMeters > radius * 2 && !hero.downed) {
        rings.circle(feet, hero.rangeMeters, { stroke: tint(PALETTE.chalk, 0.3), width: 1.5, dash: 10 });
      }
    }
    if (hero.destination) {
      rings.line(feet, hero.destination, { stroke: tint(PALETTE.chalk, 0.6), dash: 10 });
      rings.circle(hero.destination, 4 / view.zoom, {
        fill: tint(hero.look.color),
        stroke: tint(PALETTE.chalk),
      });
    }
    rings.circle(feet, radius, {
      fill: tint(PALETTE.night, 0.4),
      stroke: tint(PALETTE.night, 0.8),
      width: 5,
    });
    if (!hero.downed)
      rings.circle(feet, radius, { stroke: tint(healthColor(health)), width: 3, sweep: health });

    const sway = reducedMotion || hero.activity === "idle" ? 0 : Math.sin(nowMs / 65);
    const painting = heroPainting(hero.look);
    if (hero.downed) {
      figures.add(painting, feet.x + radius, feet.y, {
        scale: scale * 0.8,
        turn: -1.45,
        tint: tint("#9a97a8"),
      });
    } else {
      const lift = Math.abs(sway) * 0.16 * scale;
      figures.add(painting, feet.x, feet.y, { scale, stretch: facing, turn: sway * 0.06, lift });
    }
    const emblem = hero.downed
      ? emblemPainting(ICON_PATHS.skull, "#b3261e")
      : emblemPainting(ICON_PATHS[hero.look.emblem], hero.look.color);
    figures.add(emblem, feet.x, feet.y, { scale, lift: (hero.downed ? 2 : 4.3) * scale });
  }
}
