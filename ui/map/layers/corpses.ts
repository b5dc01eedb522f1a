import { stainPainting } from "../../art/particles.ts";
import { randomAt } from "../../art/pen.ts";
import { clamp } from "../../common/geometry.ts";
import type { Atlas } from "../gl/atlas.ts";
import { Sprites } from "../gl/sprites.ts";
import { changeDetector, type Frame, type Layer } from "./layer.ts";

const STAINS = [0, 1, 2, 3].map(stainPainting);
const FADE_STEP_TICKS = 5;

export class CorpseLayer implements Layer {
  private readonly sprites: Sprites;
  readonly objects;
  private readonly changed = changeDetector();

  constructor(atlas: Atlas) {
    this.sprites = new Sprites(atlas);
    this.objects = [this.sprites.object];
  }

  update({ game: { corpses, run, goblinTemplates } }: Frame): boolean {
    if (!this.changed(corpses, corpses.length > 0 && Math.floor(run.tick / FADE_STEP_TICKS))) return false;
    this.sprites.refill(() => {
      for (const { id, x, y, tick, expiresTick, archetype } of corpses) {
        const stain = STAINS[id % STAINS.length];
        const alpha = 0.75 * clamp((2 * (expiresTick - run.tick)) / (expiresTick - tick), 0, 1);
        const scale = (goblinTemplates[archetype]?.look.scale ?? 1) * (1 + 0.6 * randomAt(id));
        if (stain)
          this.sprites.add(stain, x, y, { scale, tint: [alpha, alpha, alpha, alpha], trueFromZoom: 10 });
      }
    });
    return true;
  }
}
