import type { CombatEventRow, Snapshot } from "../../../server/protocol/index.ts";
import { structureKindOf, trapKindOf } from "../../common/catalog-lookup.ts";
import type { Atlas } from "../gl/atlas.ts";
import { Shapes } from "../gl/shapes.ts";
import { Sprites } from "../gl/sprites.ts";
import { type Effect, effectFor, type Look } from "./effect-animations.ts";
import { BattleClock, changeDetector, type Frame, type Layer } from "./layer.ts";

/** More than this at once is a blur; the oldest give way. */
const MAX_EFFECTS = 320;

function lookOf(
  { buildings, characters, traps, catalog }: Snapshot,
  { defenderId, kind }: CombatEventRow,
): Look | undefined {
  if (kind === "trap") {
    const trap = traps.find(({ trapId }) => trapId === defenderId);
    const look = trap && trapKindOf(catalog, trap.kind)?.look;
    return look && { color: look.color, projectile: "none", hasFumes: look.shape === "poison" };
  }
  const hero = characters.find(({ characterId }) => characterId === defenderId);
  if (hero) return { ...hero.look, hasLinePower: hero.power?.shape === "line" };
  const building = buildings.find(({ buildingId }) => buildingId === defenderId);
  return building && structureKindOf(catalog, building.kind)?.look;
}

/** Plays each combat event once, in real time whatever the game's speed. A pause holds them still. */
export class EffectLayer implements Layer {
  private readonly batches;
  readonly objects;
  private readonly changed = { events: changeDetector(), clock: changeDetector() };
  private playing: { effect: Effect; startMs: number }[] = [];
  private seen: Snapshot["combatEvents"] = [];
  private readonly clock = new BattleClock();

  constructor(atlas: Atlas) {
    this.batches = { shapes: new Shapes(), sprites: new Sprites(atlas) };
    this.objects = [this.batches.shapes.object, this.batches.sprites.object];
  }

  update(frame: Frame): boolean {
    const { game, reducedMotion } = frame;
    const clockMs = this.clock.ms(frame);
    const wasPlaying = this.playing.length > 0;
    this.playing = this.playing.filter(({ effect, startMs }) => clockMs < startMs + effect.durationMs);
    const arrived = this.changed.events(game.combatEvents);
    if (arrived) this.start(game, clockMs);
    if (!(this.changed.clock(clockMs) || arrived) || (!wasPlaying && this.playing.length === 0)) return false;

    const { batches } = this;
    const drawAll = (): void => {
      for (const { effect, startMs } of this.playing) {
        effect.draw(batches, reducedMotion ? 0.5 : (clockMs - startMs) / effect.durationMs);
      }
    };
    batches.shapes.refill(() => batches.sprites.refill(drawAll));
    return true;
  }

  private start(game: Snapshot, clockMs: number): void {
    const lastSeenId = this.seen.at(-1)?.id ?? -1;
    this.seen = game.combatEvents;
    for (const row of game.combatEvents) {
      const effect = row.id > lastSeenId && effectFor(row, lookOf(game, row));
      // Rows that come in one batch start a little apart, as they happened.
      if (effect)
        this.playing.push({
          effect,
          startMs: clockMs - Math.min(120, (game.run.tick - row.tick) * 15),
        });
    }
    this.playing = this.playing.slice(-MAX_EFFECTS);
  }
}
