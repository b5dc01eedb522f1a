/** Times a fight by the clock of a player at speed 1, for whom the game may run faster while nothing happens. */
import { TICKS_PER_SECOND } from "../../engine/index.ts";
import { toTenths } from "../../common/rounding.ts";
import type { CombatEventKind, Game, RunView } from "../../index.ts";

/** Combat events last this long, so a look this often misses none. */
const LOOK_TICKS = 10;
const NO_BLOW: ReadonlySet<CombatEventKind> = new Set(["aura", "heal", "power"]);

export interface WavePace {
  /** From the horn to the wave's end. */
  playerSeconds: number;
  /** From the horn to the first blow of either side, or up to 10 ticks more. */
  firstBlowSeconds: number;
  /** The whole seconds in which no goblin died. */
  secondsWithoutKill: number;
  /** The most goblins on the field after any tick. */
  liveMax: number;
}

export class WaveMeter {
  #ticks = 0;
  /** In heartbeats, of which a second has as many as it has ticks at speed 1. */
  #beats = 0;
  #firstBlowBeats: number | undefined;
  #secondsPassed = 0;
  #secondsWithoutKill = 0;
  #killedBeforeThisSecond = 0;
  #liveMax = 0;

  constructor(private readonly game: Game) {}

  /** Advances the game by a tick, and returns the run after it. */
  tick(): RunView {
    const { game } = this;
    this.#beats += 1 / Math.max(1, game.speed);
    game.tick();
    const run = game.run();
    this.#liveMax = Math.max(this.#liveMax, run.activeEnemies);
    if (this.#firstBlowBeats === undefined && ++this.#ticks % LOOK_TICKS === 0 && this.#showsBlow(run))
      this.#firstBlowBeats = this.#beats;
    if (this.#beats >= (this.#secondsPassed + 1) * TICKS_PER_SECOND) {
      this.#secondsPassed++;
      if (run.killedEnemies === this.#killedBeforeThisSecond) this.#secondsWithoutKill++;
      this.#killedBeforeThisSecond = run.killedEnemies;
    }
    return run;
  }

  get pace(): WavePace {
    return {
      playerSeconds: toTenths(this.#beats / TICKS_PER_SECOND),
      firstBlowSeconds: toTenths((this.#firstBlowBeats ?? this.#beats) / TICKS_PER_SECOND),
      secondsWithoutKill: this.#secondsWithoutKill,
      liveMax: this.#liveMax,
    };
  }

  #showsBlow({ killedEnemies }: RunView): boolean {
    if (killedEnemies > 0) return true;
    const { combatEvents, run } = this.game.sharedSnapshot();
    return combatEvents.some(({ kind, tick }) => !NO_BLOW.has(kind) && tick > run.tick - this.#ticks);
  }
}
