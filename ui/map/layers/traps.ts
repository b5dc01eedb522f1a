import type { CatalogView, TrapView } from "../../../server/protocol/index.ts";
import { randomAt } from "../../art/pen.ts";
import { TRAP_COATS, TRAP_VARIANTS, trapCoatPainting } from "../../art/traps.ts";
import type { Atlas } from "../gl/atlas.ts";
import { type SpritePose, Sprites } from "../gl/sprites.ts";
import type { SpriteSink } from "../ground/sprite-sink.ts";
import { changeDetector, type Frame, type Layer, redrawDetector } from "./layer.ts";

export const TRAP_POSE: SpritePose = { trueFromZoom: 7 };

const isSpent = ({ charges }: TrapView): boolean => charges === 0;

export function addTraps(sprites: SpriteSink, traps: readonly TrapView[], catalog: CatalogView): void {
  for (const coat of TRAP_COATS) {
    const paintings = new Map(
      catalog.traps.map(({ kind, look }) => [
        kind,
        Array.from({ length: TRAP_VARIANTS + 1 }, (_, variant) =>
          trapCoatPainting(look, coat, variant === TRAP_VARIANTS, variant),
        ),
      ]),
    );
    for (const trap of traps) {
      const variant = isSpent(trap) ? TRAP_VARIANTS : Math.floor(randomAt(trap.x, trap.y) * TRAP_VARIANTS);
      const painting = paintings.get(trap.kind)?.[variant];
      if (painting) sprites.add(painting, trap.x + 0.5, trap.y + 0.5, TRAP_POSE);
    }
  }
}

/** Traps, under the horde. They are laid out again only when one comes, goes or is spent. */
export class TrapLayer implements Layer {
  private readonly sprites: Sprites;
  readonly objects;
  private readonly catalogChanged = changeDetector();
  private readonly looksChanged = redrawDetector<TrapView>(
    (a, b) => a.trapId === b.trapId && a.kind === b.kind && isSpent(a) === isSpent(b),
  );

  constructor(atlas: Atlas) {
    this.sprites = new Sprites(atlas);
    this.objects = [this.sprites.object];
  }

  update({ game: { traps, catalog } }: Frame): boolean {
    const changes = [this.catalogChanged(catalog), this.looksChanged(traps)];
    if (!changes.includes(true)) return false;
    this.sprites.refill(() => addTraps(this.sprites, traps, catalog));
    return true;
  }
}
