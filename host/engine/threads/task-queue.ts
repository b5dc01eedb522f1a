// The tasks of one pass, in memory that the ticking thread shares with its helpers.
// Whoever is free claims the next task, so a helper that is late or absent holds nobody up.

/** The words of the shared memory. */
const ROUND = 0;
const TASK = 1;
const UNCLAIMED = 2;
const UNFINISHED = 3;
/** The ticking thread works from the first task and helpers from the last, so each keeps its own bodies in its cache. */
const LAST_UNCLAIMED = 4;
const HELPERS_WANTED = 5;
/** A word for each helper, set while it runs; and then one for each task, set when it is done. */
const FIRST_HELPER = 16;

/** About 20 microseconds, in which most waits end. Spinning for longer would rob a busy machine. */
const SPINS = 1500;

export type RunTask = (task: number, index: number) => void;

export class TaskQueue {
  private readonly words: Int32Array;
  private readonly firstDone: number;

  constructor(
    readonly buffer: SharedArrayBuffer,
    readonly mostHelpers: number,
  ) {
    this.words = new Int32Array(buffer);
    this.firstDone = FIRST_HELPER + mostHelpers;
  }

  static create(mostHelpers: number, mostTasks: number): TaskQueue {
    return new TaskQueue(new SharedArrayBuffer(4 * (FIRST_HELPER + mostHelpers + mostTasks)), mostHelpers);
  }

  /** For the ticking thread: offers the tasks, and works on them until none is left to claim. Returns how many it ran. */
  offerAndWork(task: number, count: number, run: RunTask): number {
    const { words } = this;
    words.fill(0, this.firstDone, this.firstDone + count);
    Atomics.store(words, TASK, task);
    Atomics.store(words, UNFINISHED, count);
    Atomics.store(words, LAST_UNCLAIMED, count - 1);
    Atomics.store(words, UNCLAIMED, count);
    this.wakeHelpers();
    let index = 0;
    while (this.claim()) this.finish(index++, run);
    return index;
  }

  /** Says whether every task is done. It gives up once a wait has lasted this long. */
  waitUntilFinished(ms: number): boolean {
    for (;;) {
      const unfinished = this.spinWhile(UNFINISHED, (value) => value > 0);
      if (unfinished === 0) return true;
      if (Atomics.wait(this.words, UNFINISHED, unfinished, ms) === "timed-out") return false;
    }
  }

  isDone(index: number): boolean {
    return Atomics.load(this.words, this.firstDone + index) === 1;
  }

  /** Helpers from this number on leave. */
  wantHelpers(count: number): void {
    if (Atomics.exchange(this.words, HELPERS_WANTED, count) > count) this.wakeHelpers();
  }

  isRunning(helper: number): boolean {
    return Atomics.load(this.words, FIRST_HELPER + helper) === 1;
  }

  setRunning(helper: number, running: boolean): void {
    Atomics.store(this.words, FIRST_HELPER + helper, Number(running));
  }

  /** For a helper: works on every pass, until it is not wanted or none has come for this long. */
  help(helper: number, idleMs: number, run: RunTask): void {
    const { words } = this;
    for (;;) {
      const round = Atomics.load(words, ROUND);
      if (helper >= Atomics.load(words, HELPERS_WANTED)) break;
      while (this.claim()) this.finish(Atomics.sub(words, LAST_UNCLAIMED, 1), run);
      this.spinWhile(ROUND, (value) => value === round);
      if (Atomics.wait(words, ROUND, round, idleMs) === "timed-out") break;
    }
    this.setRunning(helper, false);
  }

  private wakeHelpers(): void {
    Atomics.add(this.words, ROUND, 1);
    Atomics.notify(this.words, ROUND);
  }

  /** A pass cannot end while a claim is open, so all that its holder reads next belongs to that pass. */
  private claim(): boolean {
    return Atomics.sub(this.words, UNCLAIMED, 1) > 0;
  }

  private finish(index: number, run: RunTask): void {
    run(Atomics.load(this.words, TASK), index);
    Atomics.store(this.words, this.firstDone + index, 1);
    if (Atomics.sub(this.words, UNFINISHED, 1) === 1) Atomics.notify(this.words, UNFINISHED);
  }

  private spinWhile(word: number, goesOn: (value: number) => boolean): number {
    let value = Atomics.load(this.words, word);
    for (let spin = 0; spin < SPINS && goesOn(value); spin++) value = Atomics.load(this.words, word);
    return value;
  }
}
