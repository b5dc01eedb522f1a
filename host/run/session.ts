import type { Content } from "../../content/files.ts";
import type { Outcome } from "../battle/battle.ts";
import { Feedback } from "../battle/feedback.ts";
import type { Core } from "../engine/index.ts";
import { type Battlefield, cellCosts, makeBattlefield } from "../map/battlefield.ts";
import type { Playback } from "../replay/playback.ts";
import { Recorder } from "../replay/recorder.ts";
import { stepAside } from "../roster/posts.ts";
import { Walks } from "../roster/walks.ts";
import type { Phase, Speed } from "../snapshot/shape.ts";
import type { OutcomeView } from "../snapshot/wave-shape.ts";
import type { WaveReport } from "../war-table/shape.ts";
import type { SpareCore } from "../war-table/spare-core.ts";
import { aftermath } from "../waves/aftermath.ts";
import { Combat } from "../waves/combat.ts";
import type { Wave } from "../waves/director.ts";
import { withPurchases } from "../waves/drill-purchases.ts";
import { fingerprint } from "./fingerprint.ts";
import { type History, NO_HISTORY, record } from "./history.ts";
import { type Character, freshRun, type Realm, type Run } from "./run.ts";

/** A game in progress: the current run, the core, and all that is not planning state. Only operations and ticks change it. */
export class Session {
  map: Battlefield;
  run: Run;
  combat: Combat | null = null;
  history: History = NO_HISTORY;
  tick = 0;
  speed: Speed = 1;
  lastOutcome: OutcomeView | null = null;
  lastReport: WaveReport | null = null;
  /** Set if a replay gives the orders. */
  playback: Playback | null = null;
  /** Rises with every command and tick. */
  revision = 0;
  /** Rises whenever the run is replaced. */
  serial = 1;

  readonly feedback = new Feedback();
  readonly recorder: Recorder = new Recorder(this);
  readonly walks: Walks;
  readonly contentDigest: string;
  #historyBeforeDrill: History = NO_HISTORY;
  #outcomes = 0;

  constructor(
    readonly content: Content,
    readonly core: Core,
    readonly spareCore: SpareCore,
    readonly maxLiveEnemies: number,
    seed: number,
  ) {
    this.contentDigest = fingerprint(content);
    this.walks = new Walks(core);
    this.map = makeBattlefield(content, seed);
    this.run = stepAside({ content, map: this.map, run: freshRun(content, seed) });
    core.setTerrain(cellCosts(this.map));
    this.recorder.begin();
  }

  get realm(): Realm {
    return { content: this.content, map: this.map, run: this.run };
  }

  get phase(): Phase {
    return this.combat ? "combat" : "planning";
  }

  /** In combat the core knows; between waves the run does. */
  isDowned({ id, unlocked, downed }: Character): boolean {
    return this.combat && unlocked ? this.combat.hero(id).hp <= 0 : downed;
  }

  mapFor(seed: number): Battlefield {
    return seed === this.map.seed ? this.map : makeBattlefield(this.content, seed);
  }

  /** Takes a run whose village may have changed. */
  replan(run: Run): void {
    this.run = stepAside({ ...this.realm, run }, this.run.village);
  }

  /** Drops the run for another. */
  replace(map: Battlefield, run: Run, tick: number): void {
    if (map !== this.map) this.core.setTerrain(cellCosts(map));
    this.serial++;
    this.map = map;
    this.tick = tick;
    this.lastOutcome = null;
    this.lastReport = null;
    this.#historyBeforeDrill = NO_HISTORY;
    this.feedback.clear();
    this.#beginPlanning(run);
    this.recorder.begin();
  }

  startWave(wave: Wave): void {
    this.walks.finish();
    this.combat = new Combat(this.core, this.realm, wave, this.feedback);
    this.run = { ...this.run, status: "wave_active" };
    this.history = NO_HISTORY;
    this.lastOutcome = null;
  }

  startDrill(wave: Wave): void {
    this.#historyBeforeDrill = this.history;
    this.run = { ...this.run, beforeDrill: this.run };
    this.startWave(wave);
  }

  abandonDrill(): void {
    this.#conclude("abandoned");
  }

  advance(): void {
    this.revision++;
    this.tick++;
    if (this.combat) {
      const outcome = this.combat.tick(this.tick);
      if (outcome) this.#conclude(outcome);
    } else {
      this.feedback.update(this.tick);
      this.walks.tick(this.realm);
    }
  }

  hash(): string {
    const { combat } = this;
    return this.hashOf(this.run, combat && { wave: combat.wave, core: this.core.hash() });
  }

  /** The hash that this game would have with that run. */
  hashOf(run: Run, fight: object | null = null): string {
    const { contentDigest, maxLiveEnemies } = this;
    return fingerprint({ contentDigest, maxLiveEnemies, run: decisive(run), fight });
  }

  #conclude(outcome: Outcome | "abandoned"): void {
    const { run, combat } = this;
    const practice = outcome === "cleared" && combat?.wave.practice === true;
    const stands = combat && outcome !== "abandoned" && !practice;
    const next = stands
      ? aftermath(this.realm, combat, outcome)
      : withPurchases(this.realm, run.beforeDrill ?? run);
    const { tick, killed, breaches } = combat ? this.core.census() : { tick: 0, killed: 0, breaches: 0 };
    this.lastOutcome = {
      id: ++this.#outcomes,
      outcome,
      wave: run.currentWave,
      attempt: run.waveAttempt,
      drill: run.beforeDrill !== null,
      practice,
      victory: stands === true && next.status === "victory",
      ticks: tick,
      killed,
      breaches,
      objectiveHp: combat?.objectiveHp ?? 0,
      energyGained: stands ? next.energy - run.energy : 0,
    };
    if (combat && outcome !== "abandoned") this.lastReport = combat.chronicle.report(outcome);
    const battleHash = combat && this.core.hash();
    const killedEnemies = outcome === "abandoned" ? next.killedEnemies : killed;
    this.#beginPlanning({ ...next, killedEnemies });
    if (!stands) this.history = this.#historyAfterDrill(run.beforeDrill ?? run, next);
    if (battleHash) this.recorder.closeWave({ outcome, killed, battleHash });
  }

  /** What was bought during the drill is one more step, unless it holds scouting, which cannot be unseen. */
  #historyAfterDrill(before: Run, after: Run): History {
    if (after === before) return this.#historyBeforeDrill;
    return after.scoutingLevel > before.scoutingLevel
      ? NO_HISTORY
      : record(this.#historyBeforeDrill, before, this.run);
  }

  #beginPlanning(run: Run): void {
    this.combat = null;
    this.history = NO_HISTORY;
    this.core.reset(0);
    this.walks.finish();
    this.run = stepAside({ ...this.realm, run });
  }
}

/** The run without what is only shown: its milestones and the last wave's kills. */
function decisive(run: Run): object {
  const beforeDrill = run.beforeDrill && decisive(run.beforeDrill);
  return { ...run, milestones: null, killedEnemies: undefined, beforeDrill };
}
