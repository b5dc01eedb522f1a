import type { CombatEventRow, Snapshot } from "../../../server/protocol/index.ts";
import { structureKindOf, trapKindOf } from "../../common/catalog-lookup.ts";
import { MomentFinder } from "../../common/moments.ts";
import type { Atlas } from "../gl/atlas.ts";
import { Shapes } from "../gl/shapes.ts";
import { Sprites } from "../gl/sprites.ts";
import { type Effect, effectFor, type Look } from "./effect-animations.ts";
import { BattleClock, changeDetector, type Frame, type Layer } from "./layer.ts";
import { effectOfMoment } from "./moment-animations.ts";

/** More than this at once is a blur; the oldest give way. */
const MAX_EFFECTS = 320;
/** Moments have room of their own, so that a hail of arrows does not cut one short. */
const MAX_MOMENTS = 10;

interface Playing {
  effect: Effect;
  startMs: number;
}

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

/** Plays each combat event and moment once, in real time whatever the game's speed. A pause holds them still. */
export class EffectLayer implements Layer {
  private readonly batches;
  readonly objects;
  private readonly changed = { events: changeDetector(), clock: changeDetector() };
  private playing: Playing[] = [];
  private moments: Playing[] = [];
  private readonly momentFinder = new MomentFinder();
  private seen: Snapshot["combatEvents"] = [];
  private readonly clock = new BattleClock();

  constructor(atlas: Atlas) {
    this.batches = { shapes: new Shapes(), sprites: new Sprites(atlas) };
    this.objects = [this.batches.shapes.object, this.batches.sprites.object];
  }

  update(frame: Frame): boolean {
    const { game, reducedMotion } = frame;
    const clockMs = this.clock.ms(frame);
    const isPlaying = ({ effect, startMs }: Playing): boolean => clockMs < startMs + effect.durationMs;
    const wasPlaying = this.playing.length + this.moments.length > 0;
    const fresh = this.momentFinder
      .next(game)
      .map((it) => ({ effect: effectOfMoment(it), startMs: clockMs }));
    this.moments = [...this.moments.filter(isPlaying), ...fresh].slice(-MAX_MOMENTS);
    this.playing = this.playing.filter(isPlaying);
    const arrived = this.changed.events(game.combatEvents);
    if (arrived) this.start(game, clockMs);
    const all = [...this.playing, ...this.moments];
    if (!(this.changed.clock(clockMs) || arrived || fresh.length > 0) || (!wasPlaying && all.length === 0))
      return false;

    const batches = { ...this.batches, flashes: reducedMotion ? null : this.batches.sprites };
    const drawAll = (): void => {
      for (const { effect, startMs } of all) {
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
