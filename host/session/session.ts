import type { Content } from "../../content/files.ts";
import type { Outcome } from "../battle/battle.ts";
import { Feedback } from "../battle/feedback.ts";
import { PlanningWalks } from "../battle/planning-walks.ts";
import type { WaveReport } from "../battle/report-types.ts";
import type { SpareCore } from "../battle/spare-core.ts";
import { WaveBattle } from "../battle/wave-battle.ts";
import { contentDigest, fingerprint } from "../common/fingerprint.ts";
import type { Core } from "../engine/index.ts";
import { type Battlefield, cellCosts, makeBattlefield } from "../map/battlefield.ts";
import { withDrillPurchases } from "../rules/drill-purchases.ts";
import { withHeroesOffStructures } from "../rules/hero-posts.ts";
import { scoreOf } from "../rules/score.ts";
import { lootedEnergy, runAfterClear, runAfterFailure, type WaveEndState } from "../rules/wave-end.ts";
import { freshRun, hashedPartOf, type Hero, type Run, type RunContext } from "../state/run.ts";
import type { RunSetup } from "../state/run-setup.ts";
import { NO_HISTORY, type UndoHistory, withUndoStep } from "../state/undo-history.ts";
import type { Wave } from "../state/wave-schema.ts";
import type { GameState, OutcomeView, Phase, Speed } from "./game-state.ts";
import type { Playback } from "./replay-playback.ts";
import { Recorder } from "./replay-recorder.ts";
import { resumeFrom, takeResumePoint } from "./resume-point.ts";

/** A game in progress: the current run, the core, and all that is not planning state. Only operations and ticks change it. */
export class Session implements GameState {
  readonly content: Content;
  map: Battlefield;
  run: Run;
  battle: WaveBattle | null = null;
  history: UndoHistory = NO_HISTORY;
  tick = 0;
  chosenSpeed: Speed = 1;
  lastOutcome: OutcomeView | null = null;
  lastReport: WaveReport | null = null;
  playback: Playback | null = null;
  /** Rises with every command and tick. */
  revision = 0;
  serial = 1;

  readonly feedback = new Feedback();
  readonly recorder: Recorder = new Recorder(this);
  readonly walks: PlanningWalks;
  #historyBeforeDrill: UndoHistory = NO_HISTORY;
  #outcomes = 0;

  /** The core must hold the map's terrain. */
  private constructor(
    { content, map, run }: RunContext,
    readonly core: Core,
    readonly spareCore: SpareCore,
    readonly maxLiveEnemies: number,
  ) {
    this.content = content;
    this.map = map;
    this.run = run;
    this.walks = new PlanningWalks(core);
  }

  /** A fresh run, in planning for wave 1. */
  static begin(
    content: Content,
    core: Core,
    spareCore: SpareCore,
    maxLiveEnemies: number,
    setup: RunSetup,
  ): Session {
    const map = makeBattlefield(content, setup.seed);
    const run = withHeroesOffStructures({ content, map, run: freshRun(content, setup) });
    core.setTerrain(cellCosts(map));
    const session = new Session({ content, map, run }, core, spareCore, maxLiveEnemies);
    session.recorder.begin();
    return session;
  }

  /** A second game at this moment, on a core of its own. The spare core is shared, since a query leaves nothing in it. */
  clone(): Session {
    const { battle, map, spareCore, maxLiveEnemies } = this;
    // The village's index is cached by content, and a battle knows structures by identity, so each game needs its own.
    const content = { ...this.content };
    const run = battle?.reporter.context.run ?? this.run;
    const copy = new Session({ content, map, run }, this.core.clone(), spareCore, maxLiveEnemies);
    copy.recorder.copyFrom(this.recorder);
    if (battle) {
      copy.tick = this.tick - battle.census().tick;
      copy.startWave(battle.wave);
      if (!resumeFrom(copy, takeResumePoint(this))) throw new Error("The clone did not begin the same wave.");
    } else {
      copy.tick = this.tick;
      copy.feedback.restore(this.feedback.state());
      for (const [id, position] of this.walks.positions) copy.walks.positions.set(id, position);
    }
    copy.history = this.history;
    copy.chosenSpeed = this.chosenSpeed;
    copy.lastOutcome = this.lastOutcome;
    copy.lastReport = this.lastReport;
    copy.serial = this.serial;
    copy.#historyBeforeDrill = this.#historyBeforeDrill;
    copy.#outcomes = this.#outcomes;
    return copy;
  }

  get context(): RunContext {
    return { content: this.content, map: this.map, run: this.run };
  }

  get phase(): Phase {
    return this.battle ? "combat" : "planning";
  }

  get speed(): Speed {
    const { chosenSpeed, battle } = this;
    return chosenSpeed && (Math.max(chosenSpeed, battle?.march.speed ?? 1) as Speed);
  }

  /** Choosing a speed while the game runs ends the hurry of a march. A pause does not. */
  setSpeed(speed: Speed): void {
    if (speed > 0 && this.chosenSpeed > 0) this.battle?.march.end();
    this.chosenSpeed = speed;
  }

  isDowned({ id, unlocked, downed }: Hero): boolean {
    return this.battle && unlocked ? this.battle.hero(id).hp <= 0 : downed;
  }

  /** Takes a run whose village may have changed. */
  setRun(run: Run): void {
    this.run = withHeroesOffStructures({ ...this.context, run }, this.run.village);
  }

  /** Drops the run for another. */
  replaceRun({ map, run }: RunContext, tick: number): void {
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
    this.battle = new WaveBattle(this.core, this.context, wave, this.feedback);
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
    this.#endWave("abandoned");
  }

  /** Whether a tick would move only the clock. */
  get isIdle(): boolean {
    return !this.battle && this.walks.positions.size === 0;
  }

  advance(): void {
    this.revision++;
    this.tick++;
    if (this.battle) {
      const outcome = this.battle.tick(this.tick);
      if (outcome) this.#endWave(outcome);
    } else {
      this.feedback.update(this.tick);
      this.walks.tick(this.context);
    }
  }

  hash(): string {
    const { battle } = this;
    return this.hashOf(
      this.run,
      battle && { wave: battle.wave, core: this.core.hash(), looting: battle.looting.state() },
    );
  }

  hashOf(run: Run, fight: object | null = null): string {
    const { content, maxLiveEnemies } = this;
    return fingerprint({
      contentDigest: contentDigest(content),
      maxLiveEnemies,
      run: hashedPartOf(run),
      fight,
    });
  }

  #endWave(outcome: Outcome | "abandoned"): void {
    const { run, battle } = this;
    const practice = outcome === "cleared" && battle?.wave.practice === true;
    const stands = battle && outcome !== "abandoned" && !practice;
    const { tick, killed, fled, breaches } = battle?.census() ?? { tick: 0, killed: 0, fled: 0, breaches: 0 };
    const looted = battle?.looting.looted() ?? new Set<string>();
    const objectiveHp = battle?.objectiveHp ?? 0;
    const result: WaveEndState | undefined = stands
      ? {
          wave: battle.wave,
          isDowned: (hero) => this.isDowned(hero),
          damageOf: (structure) => battle.damageOf(structure),
          ...{ looted, ticks: tick, killed, objectiveHp },
        }
      : undefined;
    const next = result
      ? (outcome === "cleared" ? runAfterClear : runAfterFailure)(this.context, result)
      : withDrillPurchases(this.context, run.beforeDrill ?? run);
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
      fled,
      breaches,
      objectiveHp,
      lootedZones: [...looted],
      scoreGained: scoreOf({ ...this.context, run: next }) - scoreOf(this.context),
      energyGained: stands ? next.energy - run.energy : 0,
      energyLooted: result && outcome === "cleared" ? lootedEnergy(this.context, result) : 0,
    };
    if (battle && outcome !== "abandoned") this.lastReport = battle.reporter.report(outcome);
    const battleHash = battle && this.core.hash();
    this.#beginPlanning(
      outcome === "abandoned" ? next : { ...next, killedEnemies: killed, fledEnemies: fled },
    );
    if (!stands) this.history = this.#historyAfterDrill(run.beforeDrill ?? run, next);
    if (battleHash) this.recorder.closeWave({ outcome, killed, battleHash });
  }

  /** What was bought during the drill is one more step, unless it holds scouting, which cannot be unseen. */
  #historyAfterDrill(before: Run, after: Run): UndoHistory {
    if (after === before) return this.#historyBeforeDrill;
    return after.scoutingLevel > before.scoutingLevel
      ? NO_HISTORY
      : withUndoStep(this.#historyBeforeDrill, before, this.run);
  }

  #beginPlanning(run: Run): void {
    this.battle = null;
    this.history = NO_HISTORY;
    this.core.reset(0);
    this.walks.finish();
    this.run = withHeroesOffStructures({ ...this.context, run });
  }
}
