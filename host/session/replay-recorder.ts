import { entryAt } from "../../content/lookup.ts";
import { contentDigest } from "../common/fingerprint.ts";
import { LIMITS } from "../common/limits.ts";
import { compressJson } from "../formats/compression.ts";
import { packStep } from "../formats/packed-undo-steps.ts";
import {
  type Replay,
  REPLAY_HEADING,
  type ReplayCommand,
  type ReplayWave,
  type ReplayConditionName,
  REPLAY_CONDITIONS,
  type WaveEnd,
} from "../formats/replay.ts";
import { contentIdOf, saveOf } from "../formats/save.ts";
import { RULES_VERSION } from "../rules/version.ts";
import type { UndoStep } from "../state/undo-history.ts";
import type { GameState } from "./game-state.ts";

const lengthOf = (data: object): number => JSON.stringify(data).length;

/** What keeps this game from playing all of the replay's waves as they were played. */
export function changedConditions(game: GameState, replay: Replay): ReplayConditionName[] {
  const differs = differences(game, replay);
  return REPLAY_CONDITIONS.filter((setting) => differs[setting] || replay.foreignIn.includes(setting));
}

/** Whether this game would play the replay's latest commands as they were played. */
export function hasSameConditions(game: GameState, replay: Replay): boolean {
  return !Object.values(differences(game, replay)).includes(true);
}

export function differences(
  { content, maxLiveEnemies }: GameState,
  replay: Replay,
): Record<ReplayConditionName, boolean> {
  return {
    rules: replay.rules !== RULES_VERSION,
    content: replay.content.digest !== contentDigest(content),
    pool: replay.maxLiveEnemies !== maxLiveEnemies,
  };
}

/** What the record has of the fight in progress: the orders since it began, and where they were cut off, if they were. */
export interface FightRecord {
  orders: readonly ReplayCommand[];
  cut: Pick<Replay, "tick" | "hash"> | null;
}

/** Writes down a run as it is played. Past `LIMITS.recordCharacters` it forgets the earliest waves. */
export class Recorder {
  /** How the wave before the open one ended. */
  lastEnd: WaveEnd | null = null;
  #waves: ReplayWave[] = [];
  #foreignWaves = 0;
  #foreignIn: ReplayConditionName[] = [];
  /** The steps that playing the open wave from its checkpoint would put in the history. */
  #ownSteps = new WeakSet<UndoStep>();
  #characters = 0;
  /** Where the record stopped, in a fight whose own orders have filled it. */
  #cut: FightRecord["cut"] = null;

  constructor(private readonly game: GameState) {}

  get #open(): ReplayWave {
    return entryAt(this.#waves, this.#waves.length - 1);
  }

  /** Where the fight's own orders begin among the open wave's commands. */
  get #firstOrder(): number {
    return this.#open.commands.findLastIndex(({ method }) => method === "wave.start_next") + 1;
  }

  /** Starts afresh from the run as it stands. */
  begin(): void {
    this.#take([], 0);
    this.#openWave();
  }

  /** Goes on with a replay that ends where the run stands. */
  resume(replay: Replay): void {
    this.#foreignIn = changedConditions(this.game, replay);
    if (hasSameConditions(this.game, replay)) return this.#take(replay.waves, replay.foreignWaves);
    this.#take(replay.waves.slice(0, -1), replay.waves.length - 1);
    this.#openWave();
  }

  /** Goes on from another game's record, and leaves that as it is. */
  copyFrom(other: Recorder): void {
    this.lastEnd = other.lastEnd;
    this.#waves = other.#waves.with(-1, { ...other.#open, commands: [...other.#open.commands] });
    this.#foreignWaves = other.#foreignWaves;
    this.#foreignIn = other.#foreignIn;
    // It can be shared, since from here on each game adds only steps that the other never holds.
    this.#ownSteps = other.#ownSteps;
    this.#characters = other.#characters;
    this.#cut = other.#cut;
  }

  /** Call before the command is applied, since it may end the wave. An undo or redo gives the step that it takes. */
  note(method: string, params: unknown, taken?: UndoStep): void {
    const { game } = this;
    this.#forgetEarliest();
    if (this.#characters > LIMITS.recordCharacters) {
      if (game.battle) return void (this.#cut ??= { tick: game.tick, hash: game.hash() });
      this.begin();
    }
    const step = taken && !this.#ownSteps.has(taken) ? packStep(taken, game.run) : undefined;
    const text = JSON.stringify({ tick: game.tick, method, params, step });
    this.#open.commands.push(JSON.parse(text) as ReplayCommand);
    this.#characters += text.length + 1;
  }

  /** Call with the step that a command has added to the history. */
  noteStep(step: UndoStep): void {
    this.#ownSteps.add(step);
  }

  fightRecord(): FightRecord {
    return { orders: this.#open.commands.slice(this.#firstOrder), cut: this.#cut };
  }

  /** Leaves the record as `note` would have, given these orders in place of the fight's own. */
  restoreFight({ orders, cut }: FightRecord): void {
    const { commands } = this.#open;
    for (const order of commands.splice(this.#firstOrder)) this.#characters -= lengthOf(order) + 1;
    for (const order of orders) {
      this.#forgetEarliest();
      commands.push(order);
      this.#characters += lengthOf(order) + 1;
    }
    if (cut) this.#forgetEarliest();
    this.#cut = cut;
  }

  /** Call once the game is back in planning. */
  closeWave(end: Omit<WaveEnd, "tick" | "hash">): void {
    this.lastEnd = { tick: this.game.tick, ...end, hash: this.game.hash() };
    if (this.#cut) return this.begin();
    this.#open.end = this.lastEnd;
    this.#characters += lengthOf(this.lastEnd);
    this.#openWave();
    this.#forgetEarliest();
  }

  /** It shares its waves with the record. */
  replay(): Replay {
    const { game } = this;
    return {
      ...REPLAY_HEADING,
      rules: RULES_VERSION,
      content: contentIdOf(game.content),
      maxLiveEnemies: game.maxLiveEnemies,
      seed: game.run.seed,
      foreignWaves: this.#foreignWaves,
      foreignIn: this.#foreignWaves > 0 ? this.#foreignIn : [],
      ...(this.#cut ?? { tick: game.tick, hash: game.hash() }),
      waves: this.#waves,
    };
  }

  #take(waves: ReplayWave[], foreignWaves: number): void {
    this.#waves = waves;
    this.#foreignWaves = foreignWaves;
    this.#characters = lengthOf(waves);
    this.#cut = null;
  }

  #openWave(): void {
    const { run, history } = this.game;
    this.#ownSteps = new WeakSet();
    this.#waves.push({
      wave: run.currentWave,
      attempt: run.waveAttempt,
      checkpoint: compressJson(saveOf(this.game, this.game.tick)),
      inheritsUndo: history.undo.length + history.redo.length > 0 || run.beforeDrill !== null,
      commands: [],
      end: null,
    });
    this.#characters += lengthOf(this.#open);
  }

  #forgetEarliest(): void {
    while (this.#characters > LIMITS.recordCharacters && this.#waves.length > 1) {
      this.#characters -= lengthOf(this.#waves.shift() ?? {});
      this.#foreignWaves = Math.max(0, this.#foreignWaves - 1);
    }
  }
}
