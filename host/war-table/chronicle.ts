/** Follows one wave and reports on it. It only reads the core, and keeps a bounded amount however long the wave is. */
import { byId } from "../../content/files.ts";
import type { Outcome } from "../battle/battle.ts";
import type { Core } from "../engine/index.ts";
import type { DefenderId } from "../engine/readings.ts";
import { centerOf } from "../map/geometry.ts";
import type { Realm } from "../run/run.ts";
import { tenths } from "../snapshot/figures.ts";
import { endgateHp } from "../village/bonuses.ts";
import { layoutOf } from "../village/layout.ts";
import { type Deployment, structureOf } from "../waves/deployment.ts";
import { Leaks } from "./leaks.ts";
import type { DefenderReport, GoblinReport, HeatTile, Moment, WaveReport } from "./shape.ts";

const MAX_MOMENTS = 256;

export class Chronicle {
  readonly #leaks: Leaks;
  #moments: Moment[] = [];
  #ticksPerMoment = 5;
  #ticks = 0;

  constructor(
    private readonly core: Core,
    private readonly realm: Realm,
    private readonly deployment: Deployment,
    waveSize: number,
  ) {
    this.#leaks = new Leaks(waveSize);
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

  /** Call before the core is reset. */
  report(outcome: Outcome): WaveReport {
    const { core, realm } = this;
    const { tick, killed, breaches } = core.census();
    const { tileMeters, columns, goblinDeaths, villageDamage } = core.placeTally();
    return {
      wave: realm.run.currentWave,
      attempt: realm.run.waveAttempt,
      outcome,
      ticks: tick,
      killed,
      objectiveHp: core.hp(this.deployment.objective),
      objectiveMaxHp: endgateHp(realm),
      breaches,
      firstBreach: this.#firstBreach(),
      timeline: this.#moments,
      defenders: this.#defenders().sort((a, b) => b.kills - a.kills || b.damageDealt - a.damageDealt),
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
    const site = layoutOf(this.realm).walls.find(
      (it) => structureOf(this.deployment, it) === breach.defender,
    );
    if (!site) throw new Error("The first breach is in no wall.");
    return { tick: breach.tick, cellId: site.id, x: site.holding.x, y: site.holding.y };
  }

  #defenders(): DefenderReport[] {
    const { core, realm, deployment } = this;
    const deeds = (defender: DefenderId): Omit<DefenderReport, "id" | "name" | "role" | "x" | "y"> => {
      const { kills, damageDealt, damageTaken } = core.defenderTally(defender);
      const fallen = core.hp(defender) <= 0;
      return { kills, damageDealt: tenths(damageDealt), damageTaken: tenths(damageTaken), fallen };
    };
    const heroes = [...deployment.heroes].map(([id, hero]): DefenderReport => {
      const { name } = byId(realm.content.characters.roster, id);
      const { x, y } = core.hero(hero);
      return { id, name, role: "hero", x: tenths(x), y: tenths(y), ...deeds(hero) };
    });
    const structures = layoutOf(realm)
      .roofed.filter(({ role, ability }) => role === "tower" || ability?.damage)
      .map((site): DefenderReport => {
        const { id, name, role, footprint } = site;
        return { id, name, role, ...centerOf(footprint), ...deeds(structureOf(deployment, site)) };
      });
    return [...heroes, ...structures];
  }

  /** A kind that has not shown itself is left out: a lost wave may still be hiding it. */
  #goblins(): GoblinReport[] {
    return this.realm.content.goblins.templates.flatMap(({ id, name }, archetype) => {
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
    tiles.push({ x: column * tileMeters, y: row * tileMeters, value: tenths(value) });
  });
  return tiles;
}
