import { COMMANDS } from "../../host/commands/registry.ts";
import {
  createGame,
  type Game,
  type GameOptions,
  type Prepared,
  RULES_VERSION,
  type RunView,
  type Speed,
  type WaveReport,
} from "../../host/index.ts";
import { log } from "../common/log.ts";
import { type Reply, refusal, success } from "../protocol/calls.ts";
import type { BackupPreview } from "../protocol/rooms.ts";
import { describeSystemError } from "../common/user-error.ts";
import { Backups } from "./backups.ts";
import { type Checkpoint, checkpointOf } from "./checkpoint-format.ts";
import { type JournalEntry, Journal } from "./journal.ts";
import { recoverGame } from "./recovery.ts";
import { Autosaves } from "./autosaves.ts";
import { WaveCache } from "./wave-cache.ts";

/** With a heartbeat of 16 ticks on top, a crash loses under 2 s of play. */
const RECORD_TICK_EVERY = 20;
const RUN_REPLACING_METHODS = COMMANDS.filter(({ replacesRun }) => replacesRun).map(
  ({ method }): string => method,
);

/** What a room needs of the store through which its game takes commands and ticks. */
export type GameStore = Omit<RoomStore, "backups" | "cache"> & { backups: Pick<Backups, "list" | "read"> };

/** Keeps a game in a room's folder. Every command and tick must pass through it. */
export class RoomStore {
  readonly backups: Backups;
  /** What the players should know about how the room came back. */
  notice: string | null = null;
  /** The last planning state. */
  #checkpoint: Checkpoint;
  /** The hash of a run that nobody has touched, which is not worth a backup. */
  #freshHash: string | null = null;
  /** On a wave that this run fought before the room was opened. */
  #storedReport: WaveReport | undefined;
  #writtenTick: number;
  #isFailing = false;

  private constructor(
    readonly game: Game,
    private readonly journal: Journal,
    private readonly saves: Autosaves,
    readonly cache: WaveCache,
    folder: string,
    checkpoint: Checkpoint,
  ) {
    this.backups = new Backups(folder);
    this.#checkpoint = checkpoint;
    this.#writtenTick = game.run().tick;
  }

  /** The stored run, or else a new one from the options. Only a clean close in planning comes back unpaused. */
  static async open(folder: string, options: GameOptions, makeGame = createGame): Promise<RoomStore> {
    const [journal, saves, cache] = [new Journal(folder), new Autosaves(folder), new WaveCache(folder)];
    const contents = journal.read();
    const stored = saves.read();
    const recovery = await recoverGame(options, stored, contents, cache.read(), makeGame);
    const { game, planned, history, isFresh, fellShort, unplayable, fight } = recovery;
    if (!fight?.wasCached) cache.discard();
    cache.count(game.run().activeEnemies, fight?.simulatedTicks ?? 0);
    const store = new RoomStore(game, journal, saves, cache, folder, planned);
    const closedAtSpeed = game.run().phase === "planning" && !fellShort ? contents?.entries.at(-1)?.speed : 0;
    if (isFresh) store.#freshHash = game.hash();
    else game.call("run.set_speed", { speed: (closedAtSpeed ?? 0) as Speed });

    if (unplayable) {
      store.backups.add(unplayable.checkpoint);
      store.notice = `${unplayable.message} It is kept as a backup, and a new run has begun.`;
    } else if (fellShort) store.notice = "The rules have changed, so the wave in progress was called off.";
    else if (journal.wasDamaged || (saves.wasDamaged && !contents)) {
      const outcome = isFresh ? "a new run has begun" : "the latest play may be missing";
      store.notice = `This room's files were damaged, so ${outcome}. They are set aside in the data folder.`;
    } else if (!contents && stored.length > 0) {
      store.notice = "This room's journal was missing, so any wave in progress was called off.";
    }
    const isSameRun =
      !isFresh && !contents?.entries.some(({ method = "" }) => RUN_REPLACING_METHODS.includes(method));
    if (isSameRun) store.#storedReport = contents?.report;
    if (fellShort) journal.keepOld();
    store.#begin(history.sequence, history.checkpoint, history.entries);
    // This entry tells the next opening that the last close is over.
    store.#attempt(() => journal.append({ tick: game.run().tick }));
    return store;
  }

  /** On the run's last wave, even if the room has been closed since. */
  get report(): WaveReport | undefined {
    const fought = this.game.call("wave.report");
    return fought.ok ? fought.value : this.#storedReport;
  }

  get #isWorthBackup(): boolean {
    return this.game.hash() !== this.#freshHash;
  }

  /** What replacing the run would do now. */
  previewBackup(): BackupPreview {
    const isKept = this.#isWorthBackup;
    return { isKept, deletes: isKept ? this.backups.surplus() : [] };
  }

  /** Carries out a command once it is on disk. If it cannot be written, nothing changes. */
  commit(call: Prepared<unknown>, method: string, params: unknown): Reply {
    const before = this.game.run();
    if (method === "run.set_speed") {
      // A room comes back paused, so the speed need not be kept, and a full disk can still be paused.
      this.#recordTick();
      return success(call.commit());
    }
    const replaces = RUN_REPLACING_METHODS.includes(method);
    const fault = this.#attempt(() => {
      if (replaces && this.#isWorthBackup) this.backups.add(this.#checkpoint);
      this.journal.append({ tick: before.tick, method, params });
    });
    if (fault)
      return refusal("storage_failed", `The server cannot save, because ${fault}, so nothing was done.`);
    this.#writtenTick = before.tick;
    const value = call.commit();
    if (replaces) {
      this.#freshHash = method === "save.load" ? null : this.game.hash();
      this.#storedReport = undefined;
    }
    this.#autosave(before, replaces);
    return success(value);
  }

  tick(): void {
    const before = this.game.run();
    this.game.tick();
    if (before.phase === "planning") return;
    const { phase, tick, activeEnemies } = this.game.run();
    if (phase === "planning") return this.#autosave(before, false);
    const isCacheDue = this.cache.count(activeEnemies);
    if (isCacheDue || tick - this.#writtenTick >= RECORD_TICK_EVERY) this.#recordTick();
    if (isCacheDue) this.cache.write(this.game, this.journal.fightMark);
  }

  close(): void {
    this.#attempt(() => this.journal.append({ tick: this.game.run().tick, speed: this.game.speed }));
    this.cache.close(this.game, this.journal.fightMark);
  }

  #recordTick(): void {
    const { tick } = this.game.run();
    if (tick !== this.#writtenTick) this.#attempt(() => this.journal.append({ tick }));
    this.#writtenTick = tick;
  }

  /** Saves a planning state. If that fails, the journal still leads to it. */
  #autosave(before: RunView, replaced: boolean): void {
    const { phase, tick } = this.game.run();
    if (phase === "combat") return;
    this.#checkpoint = checkpointOf(this.game);
    this.#writtenTick = tick;
    if (before.phase === "combat") this.cache.discard();
    if (replaced || before.phase === "combat") this.#begin(this.journal.sequence + 1);
    this.#attempt(() => {
      this.journal.flush();
      this.saves.write({ sequence: this.journal.sequence, checkpoint: this.#checkpoint });
    });
  }

  #begin(sequence: number, checkpoint = this.#checkpoint, entries: JournalEntry[] = []): void {
    const maxLiveEnemies = this.game.run().activeEnemyCapacity;
    const { report } = this;
    this.journal.begin({ sequence, rules: RULES_VERSION, maxLiveEnemies, checkpoint, report, entries });
  }

  /** Returns why the system refused, or null. A run of failures is logged once. */
  #attempt(write: () => void): string | null {
    try {
      write();
      this.#isFailing = false;
      return null;
    } catch (error) {
      const cause = describeSystemError(error);
      if (!this.#isFailing) log.error({ err: error }, "Cannot write to the data folder");
      this.#isFailing = true;
      return cause;
    }
  }
}
