/** Follows one wave and reports on it. It only reads the core, and keeps a bounded amount however long the wave is. */
import { toTenths } from "../common/rounding.ts";
import type { Core } from "../engine/index.ts";
import { endgateHp } from "../rules/bonuses.ts";
import { layoutOf } from "../rules/structure-index.ts";
import type { RunContext } from "../state/run.ts";
import type { Outcome } from "./battle.ts";
import { defenderReports } from "./defender-reports.ts";
import { type Deployment, structureDefender } from "./deployment.ts";
import { LeakTracer, type LeakTracerState } from "./leak-tracer.ts";
import type { Looting } from "./looting.ts";
import type { GoblinReport, HeatTile, Moment, WaveReport } from "./report-types.ts";

const MAX_MOMENTS = 256;

export interface ReporterState {
  leaks: LeakTracerState;
  moments: readonly Moment[];
  ticksPerMoment: number;
  ticks: number;
}

export class WaveReporter {
  readonly #leaks: LeakTracer;
  #moments: Moment[] = [];
  #ticksPerMoment = 5;
  #ticks = 0;

  constructor(
    private readonly core: Core,
    /** As the wave found it. */
    readonly context: RunContext,
    private readonly deployment: Deployment,
    private readonly looting: Looting,
    waveSize: number,
  ) {
    this.#leaks = new LeakTracer(waveSize);
    this.#noteMoment();
  }

  /** Call after every tick. */
  follow(isLast: boolean): void {
    this.#leaks.watch(this.core, ++this.#ticks, isLast);
    if (isLast || this.#ticks % this.#ticksPerMoment === 0) this.#noteMoment();
    if (isLast || this.#moments.length < MAX_MOMENTS) return;
    this.#ticksPerMoment *= 2;
    this.#moments = this.#moments.filter(({ tick }) => tick % this.#ticksPerMoment === 0);
  }

  state(): ReporterState {
    return {
      leaks: this.#leaks.state(),
      moments: [...this.#moments],
      ticksPerMoment: this.#ticksPerMoment,
      ticks: this.#ticks,
    };
  }

  restore({ leaks, moments, ticksPerMoment, ticks }: ReporterState): void {
    this.#leaks.restore(leaks);
    this.#moments = [...moments];
    this.#ticksPerMoment = ticksPerMoment;
    this.#ticks = ticks;
  }

  /** Call before the core is reset. */
  report(outcome: Outcome): WaveReport {
    const { core, context } = this;
    const { tick, killed, fled, breaches } = core.census();
    const { damageDealt, felled } = core.crushTally();
    const { tileMeters, columns, goblinDeaths, villageDamage } = core.placeTally();
    return {
      wave: context.run.currentWave,
      attempt: context.run.waveAttempt,
      drill: context.run.beforeDrill !== null,
      outcome,
      ticks: tick,
      killed,
      fled,
      objectiveHp: core.hp(this.deployment.objective),
      objectiveMaxHp: endgateHp(context),
      breaches,
      lootedZones: [...this.looting.looted()],
      firstBreach: this.#firstBreach(),
      timeline: this.#moments,
      causes: core.causeTally(),
      crush: { damageDealt: toTenths(damageDealt), destroyed: felled },
      defenders: defenderReports(core, context, this.deployment),
      goblins: this.#goblins(),
      heat: {
        tileMeters,
        deaths: heatTiles(goblinDeaths, columns, tileMeters),
        damage: heatTiles(villageDamage, columns, tileMeters),
      },
      leaks: this.#leaks.trails,
    };
  }

  #noteMoment(): void {
    const objectiveHp = this.core.hp(this.deployment.objective);
    this.#moments.push({ tick: this.#ticks, activeEnemies: this.core.census().active, objectiveHp });
  }

  #firstBreach(): WaveReport["firstBreach"] {
    const breach = this.core.firstBreach();
    if (!breach) return null;
    const structure = layoutOf(this.context).walls.find(
      (it) => structureDefender(this.deployment, it) === breach.defender,
    );
    if (!structure) throw new Error("The first breach is in no wall.");
    return { tick: breach.tick, cellId: structure.id, x: structure.state.x, y: structure.state.y };
  }

  /** A kind that has not shown itself is left out: a lost wave may still be hiding it. */
  #goblins(): GoblinReport[] {
    return this.context.content.goblins.templates.flatMap(({ id, name }, archetype) => {
      const { deaths, damageDealt, felled } = this.core.goblinTally(archetype);
      const hasActed = deaths > 0 || Object.values(damageDealt).some((damage) => damage > 0);
      return hasActed ? { templateId: id, name, deaths, damageDealt, destroyed: felled } : [];
    });
  }
}

function heatTiles(values: Float64Array, columns: number, tileMeters: number): HeatTile[] {
  const tiles: HeatTile[] = [];
  values.forEach((value, tile) => {
    if (value === 0) return;
    const [column, row] = [tile % columns, Math.floor(tile / columns)];
    tiles.push({ x: column * tileMeters, y: row * tileMeters, value: toTenths(value) });
  });
  return tiles;
}
