import type { CharacterLook, Snapshot, StructureLook } from "../../../server/protocol/index.ts";
import type { Atlas } from "../gl/atlas.ts";
import { Shapes } from "../gl/shapes.ts";
import { Sprites } from "../gl/sprites.ts";
import { type Frame, type Layer, watcher } from "../layer.ts";
import { type Flourish, flourishFor } from "./flourishes.ts";
import { kindOf } from "./structures.ts";

/** More than this at once is a blur; the oldest give way. */
const MAX_FLOURISHES = 320;

function looksById({
  buildings,
  characters,
  catalog,
}: Snapshot): Map<string | null, StructureLook | CharacterLook | undefined> {
  return new Map<string | null, StructureLook | CharacterLook | undefined>([
    ...buildings.map(({ buildingId, kind }) => [buildingId, kindOf(catalog, kind)?.look] as const),
    ...characters.map(({ characterId, look }) => [characterId, look] as const),
  ]);
}

/** Plays each combat event once, in real time whatever the game's speed. A pause holds them still. */
export class EffectLayer implements Layer {
  private readonly easel;
  readonly objects;
  private readonly changed = { events: watcher(), clock: watcher() };
  private playing: { flourish: Flourish; startMs: number }[] = [];
  private seen: Snapshot["combatEvents"] = [];
  private clockMs = 0;
  private lastNowMs = 0;

  constructor(atlas: Atlas) {
    this.easel = { shapes: new Shapes(), sprites: new Sprites(atlas) };
    this.objects = [this.easel.shapes.object, this.easel.sprites.object];
  }

  update({ game, nowMs, calm }: Frame): boolean {
    if (game.run.speed > 0 || game.run.phase === "planning") this.clockMs += nowMs - this.lastNowMs;
    this.lastNowMs = nowMs;
    const wasPlaying = this.playing.length > 0;
    this.playing = this.playing.filter(
      ({ flourish, startMs }) => this.clockMs < startMs + flourish.durationMs,
    );
    const arrived = this.changed.events(game.combatEvents);
    if (arrived) this.start(game);
    if (!(this.changed.clock(this.clockMs) || arrived) || (!wasPlaying && this.playing.length === 0))
      return false;

    const { easel } = this;
    const drawAll = (): void => {
      for (const { flourish, startMs } of this.playing) {
        flourish.draw(easel, calm ? 0.5 : (this.clockMs - startMs) / flourish.durationMs);
      }
    };
    easel.shapes.refill(() => easel.sprites.refill(drawAll));
    return true;
  }

  private start(game: Snapshot): void {
    const lastSeenId = this.seen.at(-1)?.id ?? -1;
    const looks = looksById(game);
    this.seen = game.combatEvents;
    for (const row of game.combatEvents) {
      const flourish = row.id > lastSeenId && flourishFor(row, looks.get(row.defenderId));
      // Rows that come in one batch start a little apart, as they happened.
      if (flourish)
        this.playing.push({
          flourish,
          startMs: this.clockMs - Math.min(120, (game.run.tick - row.tick) * 15),
        });
    }
    this.playing = this.playing.slice(-MAX_FLOURISHES);
  }
}
