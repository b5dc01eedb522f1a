import type { FireView, Point, Snapshot } from "../../../server/protocol/index.ts";
import { FLAMES, PUFF } from "../../art/fire.ts";
import { GLOW } from "../../art/particles.ts";
import { randomAt } from "../../art/pen.ts";
import { clamp } from "../../common/geometry.ts";
import type { Atlas } from "../gl/atlas.ts";
import { light, tint } from "../gl/material.ts";
import { Sprites } from "../gl/sprites.ts";
import { BattleClock, changeDetector, type Frame, type Layer } from "./layer.ts";

const TILE_METERS = 4;
/** So many burning goblins make a tile's fire as large as it gets. */
const BLAZE_BODIES = 16;
const SMOKE_TICKS = 50;
const SCORCH_TICKS = 400;
const MAX_SCORCHES = 1200;
const OWN_FLAMES_FROM_ZOOM = 12;
const FLICKERS_A_SECOND = 10;

interface Scorch extends Point {
  /** When it last burned, and the fiercest that it has. */
  tick: number;
  heat: number;
}

const heatOf = ({ count }: FireView): number => Math.sqrt(Math.min(1, count / BLAZE_BODIES));

/** A flame that flickers in its own time, which `seed` sets. */
export function addFlame(
  sprites: Sprites,
  { x, y }: Point,
  scale: number,
  seed: number,
  seconds: number,
): void {
  const flame = FLAMES[Math.floor(seconds * FLICKERS_A_SECOND + randomAt(seed) * 40) % FLAMES.length];
  if (flame) sprites.add(flame, x, y, { scale, stretch: seed % 2 ? 1 : -1, trueFromZoom: 7 });
}

/** Where goblins burn: flames and their light at the front, and smoke and scorched ground behind it. */
export class FireLayer implements Layer {
  private readonly scorches = new Map<number, Scorch>();
  private readonly ground: Sprites;
  private readonly air: Sprites;
  readonly underHorde;
  readonly objects;
  private readonly clock = new BattleClock();
  private readonly changed = { wave: changeDetector(), fires: changeDetector(), picture: changeDetector() };

  constructor(atlas: Atlas) {
    this.ground = new Sprites(atlas);
    this.air = new Sprites(atlas);
    this.underHorde = this.ground.object;
    this.objects = [this.air.object];
  }

  update(frame: Frame): boolean {
    const { game, view } = frame;
    const { run, fires } = game;
    const seconds = this.clock.loopSeconds(frame);
    const wasScorched = this.scorches.size > 0;
    if (this.changed.wave(run.serial, run.phase)) this.scorches.clear();
    if (!wasScorched && fires.length === 0) return false;

    const step = this.scorches.size > 0 && Math.floor(run.tick / 4);
    const burned = this.changed.fires(fires, step);
    if (burned) {
      this.scorch(game);
      this.ground.refill(() => this.drawGround(fires, run.tick));
    }
    if (!this.changed.picture(seconds, view.zoom) && !burned) return false;
    this.air.refill(() => {
      this.drawSmoke(run.tick, seconds);
      // Near by, each goblin's own flame is enough.
      if (view.zoom < OWN_FLAMES_FROM_ZOOM || frame.bodies?.sampling !== 1) this.drawFlames(fires, seconds);
    });
    return true;
  }

  private scorch({ fires, run: { tick } }: Snapshot): void {
    for (const fire of fires) {
      const key = fire.x * 4096 + fire.y;
      const heat = Math.max(heatOf(fire), this.scorches.get(key)?.heat ?? 0);
      // The map keeps its order of insertion, so the oldest come first.
      this.scorches.delete(key);
      this.scorches.set(key, { x: fire.x, y: fire.y, tick, heat });
    }
    for (const [key, scorch] of this.scorches) {
      if (this.scorches.size <= MAX_SCORCHES && tick - scorch.tick < SCORCH_TICKS) break;
      this.scorches.delete(key);
    }
  }

  private drawGround(fires: readonly FireView[], now: number): void {
    for (const { x, y, tick, heat } of this.scorches.values()) {
      const alpha = heat * clamp(2 - (2 * (now - tick)) / SCORCH_TICKS, 0, 0.8);
      this.ground.add(PUFF, x, y, { scale: TILE_METERS, turn: x * y, tint: tint("#140f10", alpha) });
    }
    for (const fire of fires)
      this.ground.add(GLOW, fire.x, fire.y, {
        scale: 5,
        tint: light("#ff8a1e", 0.4 * heatOf(fire)),
        trueFromZoom: 5,
      });
  }

  private drawSmoke(now: number, seconds: number): void {
    for (const { x, y, tick, heat } of this.scorches.values()) {
      const thickness = heat * (1 - (now - tick) / SMOKE_TICKS);
      if (thickness <= 0.2) continue;
      const age = (seconds * 0.45 + randomAt(x, y)) % 1;
      this.air.add(PUFF, x + age * 3, y, {
        scale: 2 + 2.6 * age,
        lift: 3.5 + age * 8,
        turn: x + age,
        tint: tint("#1c181c", 0.9 * thickness * Math.sin(age * Math.PI)),
      });
    }
  }

  private drawFlames(fires: readonly FireView[], seconds: number): void {
    for (const fire of fires.toSorted((a, b) => a.y - b.y)) {
      const heat = heatOf(fire);
      const seed = fire.x * 31 + fire.y / 2;
      const [x, y] = [fire.x + (randomAt(seed, 1) - 0.5) * 2.5, fire.y + (randomAt(seed, 2) - 0.5) * 2.5];
      addFlame(this.air, { x, y }, 0.6 + 2 * heat, seed, seconds);
    }
  }
}
