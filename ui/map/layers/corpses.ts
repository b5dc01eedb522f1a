import type { CorpseRow, Snapshot } from "../../../server/protocol/index.ts";
import { CORPSE_VARIANTS, corpsePainting } from "../../art/corpses.ts";
import { type Painting, randomAt } from "../../art/pen.ts";
import type { Atlas } from "../gl/atlas.ts";
import { tint } from "../gl/material.ts";
import { Sprites } from "../gl/sprites.ts";
import { afterBattleFade, changeDetector, type Frame, type Layer } from "./layer.ts";

const CORPSES = Array.from({ length: CORPSE_VARIANTS }, (_, at) => corpsePainting(at, { bleeding: true }));
/** Past this, the oldest are left to the heaps. */
const MAX_CORPSES = 600;

/** The dead that the server has named one by one, each where it fell. They outlast their rows, to the wave's end. */
export class CorpseLayer implements Layer {
  private readonly sprites: Sprites;
  readonly objects;
  private readonly changed = { wave: changeDetector(), picture: changeDetector() };
  private readonly opacityOf = afterBattleFade();
  private kept: readonly CorpseRow[] = [];
  private seen: readonly CorpseRow[] = [];

  constructor(atlas: Atlas) {
    this.sprites = new Sprites(atlas);
    this.objects = [this.sprites.object];
  }

  update(frame: Frame): boolean {
    const { run, goblinTemplates } = frame.game;
    const opacity = this.opacityOf(frame);
    const isNewWave = this.changed.wave(run.serial, run.phase) && run.phase === "combat";
    if (this.kept.length > 0 && (isNewWave || opacity === 0)) this.kept = [];
    this.keepNew(frame.game, opacity > 0);
    if (!this.changed.picture(this.kept, this.kept.length > 0 && opacity)) return false;

    const paint = tint("#ffffff", opacity);
    this.sprites.refill(() => {
      for (const { id, x, y, archetype } of this.kept) {
        const scale = 0.4 + (goblinTemplates[archetype]?.look.scale ?? 1);
        const pose = { scale, turn: randomAt(id) * 2 * Math.PI, tint: paint, trueFromZoom: 10 };
        this.sprites.add(CORPSES[id % CORPSE_VARIANTS] as Painting, x, y, pose);
      }
    });
    return true;
  }

  private keepNew({ corpses }: Snapshot, areShown: boolean): void {
    const lastSeenId = this.seen.at(-1)?.id ?? -1;
    this.seen = corpses;
    if (areShown && (corpses.at(-1)?.id ?? -1) > lastSeenId)
      this.kept = [...this.kept, ...corpses.filter(({ id }) => id > lastSeenId)].slice(-MAX_CORPSES);
  }
}
