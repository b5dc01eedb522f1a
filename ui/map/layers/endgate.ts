import type { ObjectiveView } from "../../../server/protocol/index.ts";
import { ENDGATE_DAIS, ENDGATE_WHIRL, standingStonePainting } from "../../art/endgate.ts";
import { PALETTE } from "../../art/palette.ts";
import { GLOW, STAR } from "../../art/particles.ts";
import { randomAt } from "../../art/pen.ts";
import { clamp } from "../../common/geometry.ts";
import type { Atlas } from "../gl/atlas.ts";
import { exaggeration, light, tint } from "../gl/material.ts";
import { Sprites } from "../gl/sprites.ts";
import type { SpriteSink } from "../ground/sprite-sink.ts";
import { changeDetector, type Frame, type Layer } from "./layer.ts";

const STONES = Array.from({ length: 9 }, (_, stone) => {
  const angle = ((stone + 0.5) / 9 + 0.25) * 2 * Math.PI;
  return { x: Math.cos(angle) * 4.6, y: Math.sin(angle) * 3.9, painting: standingStonePainting(stone % 3) };
}).sort((a, b) => a.y - b.y);

const MOTES = 10;
const DAIS_SETBACK_METERS = 40;

/** From afar the stones grow less than other things do, since a wall may stand close around them. */
export const endgateScale = (zoom: number): number => 0.85 * Math.sqrt(exaggeration(12, zoom));

/** The whirl and the stones round it. No light is added over them, which would wash them out. */
export function addStoneRing(
  sprites: SpriteSink,
  { x, y, strain }: ObjectiveView,
  { scale, glow, seconds }: { scale: number; glow: number; seconds: number },
): void {
  sprites.add(ENDGATE_WHIRL, x, y, {
    scale: scale * 0.92,
    turn: seconds * 0.8,
    tint: [glow, glow, glow, glow],
  });
  for (const stone of STONES) {
    const pose = { scale, turn: -0.06 * stone.x * strain, shake: 0.12 * strain };
    sprites.add(stone.painting, x + stone.x * scale, y + stone.y * scale, pose);
  }
}

/** The ring of stones and its glow, which dims and gutters as the Endgate is hurt. */
export class EndgateLayer implements Layer {
  private readonly dais: Sprites;
  private readonly sprites: Sprites;
  private readonly beam: Sprites;
  readonly objects;
  readonly topmost;
  private readonly changed = changeDetector();

  constructor(atlas: Atlas) {
    this.dais = new Sprites(atlas, { amongBodies: true });
    this.sprites = new Sprites(atlas);
    this.beam = new Sprites(atlas);
    this.objects = [this.dais.object, this.sprites.object];
    this.topmost = this.beam.object;
  }

  update({ game: { objective }, view, nowMs, reducedMotion }: Frame): boolean {
    const { x, y } = objective;
    const { sprites } = this;
    const seconds = reducedMotion ? 0 : nowMs / 1000;
    const health = objective.hp / objective.maxHp;
    const gutter = (1 - health) * (0.5 + 0.5 * Math.sin(seconds * 11) * Math.sin(seconds * 4.3));
    const glow = (0.45 + 0.55 * health) * (1 - 0.8 * gutter) * (0.93 + 0.07 * Math.sin(seconds * 1.7));
    const scale = endgateScale(view.zoom);

    // Anchored well to the north, so that the goblins who reach it stand on it.
    const [north, lift] = [y - DAIS_SETBACK_METERS, -DAIS_SETBACK_METERS];
    this.dais.refill(() => {
      this.dais.add(GLOW, x, north, { scale: 13 * scale, lift, tint: tint("#2fb8e8", 0.5 * glow) });
      this.dais.add(ENDGATE_DAIS, x, north, { scale, lift });
    });
    sprites.refill(() => {
      addStoneRing(sprites, objective, { scale, glow, seconds });
      for (let mote = 0; mote < MOTES; mote++) {
        const age = (seconds * 0.22 + mote / MOTES) % 1;
        sprites.add(STAR, x + (randomAt(mote) - 0.5) * 5 * scale, y, {
          scale: 0.4 * scale,
          lift: age * 9 * scale,
          tint: light("#c9fcff", Math.sin(age * Math.PI) * glow),
        });
      }
    });
    // From afar a crowd of towers and heroes hides the stones, and the light must still show through.
    const far = clamp((3.5 - view.zoom) / 2, 0, 1) * glow;
    this.beam.refill(() => {
      if (far === 0) return;
      const pixel = 1 / view.zoom;
      this.beam.add(GLOW, x, y, { scale: 14 * pixel, tint: tint("#2fc8f0", 0.7 * far) });
      this.beam.add(GLOW, x, y - 26 * pixel, {
        scale: 46 * pixel,
        stretch: 0.16,
        tint: tint(PALETTE.rune, 0.7 * far),
      });
    });
    return this.changed(objective);
  }
}
