import type { CharacterLook, Snapshot, StructureLook } from "../../../server/protocol/index.ts";
import { structureKindOf } from "../../common/catalog.ts";
import type { Atlas } from "../gl/atlas.ts";
import { Shapes } from "../gl/shapes.ts";
import { Sprites } from "../gl/sprites.ts";
import { type Effect, effectFor } from "./effect-animations.ts";
import { changeDetector, type Frame, type Layer } from "./layer.ts";

/** More than this at once is a blur; the oldest give way. */
const MAX_FLOURISHES = 320;

function looksById({
  buildings,
  characters,
  catalog,
}: Snapshot): Map<string | null, StructureLook | CharacterLook | undefined> {
  return new Map<string | null, StructureLook | CharacterLook | undefined>([
    ...buildings.map(({ buildingId, kind }) => [buildingId, structureKindOf(catalog, kind)?.look] as const),
    ...characters.map(({ characterId, look }) => [characterId, look] as const),
  ]);
}

/** Plays each combat event once, in real time whatever the game's speed. A pause holds them still. */
export class EffectLayer implements Layer {
  private readonly batches;
  readonly objects;
  private readonly changed = { events: changeDetector(), clock: changeDetector() };
  private playing: { effect: Effect; startMs: number }[] = [];
  private seen: Snapshot["combatEvents"] = [];
  private clockMs = 0;
  private lastNowMs = 0;

  constructor(atlas: Atlas) {
    this.batches = { shapes: new Shapes(), sprites: new Sprites(atlas) };
    this.objects = [this.batches.shapes.object, this.batches.sprites.object];
  }

  update({ game, nowMs, reducedMotion }: Frame): boolean {
    if (game.run.speed > 0 || game.run.phase === "planning") this.clockMs += nowMs - this.lastNowMs;
    this.lastNowMs = nowMs;
    const wasPlaying = this.playing.length > 0;
    this.playing = this.playing.filter(({ effect, startMs }) => this.clockMs < startMs + effect.durationMs);
    const arrived = this.changed.events(game.combatEvents);
    if (arrived) this.start(game);
    if (!(this.changed.clock(this.clockMs) || arrived) || (!wasPlaying && this.playing.length === 0))
      return false;

    const { batches } = this;
    const drawAll = (): void => {
      for (const { effect, startMs } of this.playing) {
        effect.draw(batches, reducedMotion ? 0.5 : (this.clockMs - startMs) / effect.durationMs);
      }
    };
    batches.shapes.refill(() => batches.sprites.refill(drawAll));
    return true;
  }

  private start(game: Snapshot): void {
    const lastSeenId = this.seen.at(-1)?.id ?? -1;
    const looks = looksById(game);
    this.seen = game.combatEvents;
    for (const row of game.combatEvents) {
      const effect = row.id > lastSeenId && effectFor(row, looks.get(row.defenderId));
      // Rows that come in one batch start a little apart, as they happened.
      if (effect)
        this.playing.push({
          effect,
          startMs: this.clockMs - Math.min(120, (game.run.tick - row.tick) * 15),
        });
    }
    this.playing = this.playing.slice(-MAX_FLOURISHES);
  }
}
