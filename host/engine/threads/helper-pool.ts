// The helper threads of one world. They start when a pass first has tasks to share, and end by themselves.
import { Backoff } from "./backoff.ts";
import type { HelperData } from "./helper.ts";
import { type HelperThread, startHelper } from "./start-helper.ts";
import { type RunTask, TaskQueue } from "./task-queue.ts";

/**
 * A task takes a millisecond at most, so its helper is dead if it is not done after this many waits of one. They are
 * counted, not timed, because a process that was suspended whole has lost no helper.
 */
const MOST_WAITS = 2000;
/** After this many helpers have failed, the world stays on one thread. */
const MOST_FAILURES = 4;
/** A helper takes some megabytes, so none is started that would have next to nothing to do. */
const LEAST_TASKS_PER_HELPER = 2;

export class HelperPool {
  private queue: TaskQueue;
  private helpers: (HelperThread | undefined)[] = [];
  private threads: number;
  private failures = 0;
  private readonly backoff = new Backoff();

  constructor(
    readonly mostThreads: number,
    private readonly mostTasks: number,
    private readonly run: RunTask,
    private readonly world: () => Pick<HelperData, "module" | "memory" | "globals">,
  ) {
    this.threads = mostThreads;
    this.queue = TaskQueue.create(mostThreads - 1, mostTasks);
  }

  /** The ticking thread is one of them. */
  threadsForPass(): number {
    return this.backoff.skipsPass() ? 1 : this.threadsWanted;
  }

  private get threadsWanted(): number {
    return this.failures < MOST_FAILURES ? this.threads : 1;
  }

  setThreads(threads: number): void {
    this.threads = threads;
    this.queue.wantHelpers(this.threadsWanted - 1);
  }

  /** Returns when every task has been run to its end. */
  share(task: number, count: number): void {
    this.queue.wantHelpers(this.threadsWanted - 1);
    const helpers = Math.min(this.threadsWanted - 1, count / LEAST_TASKS_PER_HELPER);
    for (let helper = 0; helper < helpers; helper++) if (!this.queue.isRunning(helper)) this.start(helper);
    const ownTasks = this.queue.offerAndWork(task, count, this.run);
    let waits = 0;
    while (!this.queue.waitUntilFinished(1)) if (++waits === MOST_WAITS) return this.finishAlone(task, count);
    this.backoff.record(count - ownTasks, waits);
  }

  private start(helper: number): void {
    const { queue } = this;
    queue.setRunning(helper, true);
    const onEnd = (): void => {
      if (this.helpers[helper] === thread && queue.isRunning(helper)) this.fail(helper);
    };
    let thread: HelperThread;
    try {
      thread = startHelper(
        { ...this.world(), helper, queue: queue.buffer, mostHelpers: queue.mostHelpers },
        onEnd,
      );
      this.helpers[helper] = thread;
    } catch {
      // The system has no thread to give, or the runtime forbids them.
      this.fail(helper);
    }
  }

  private fail(helper: number): void {
    this.failures++;
    this.helpers[helper] = undefined;
    this.queue.setRunning(helper, false);
  }

  /** Nothing says which helper is lost, so all are stopped, and their successors get a queue of their own. */
  private finishAlone(task: number, count: number): void {
    const abandoned = this.queue;
    for (const thread of this.helpers) thread?.terminate();
    this.helpers = [];
    this.failures++;
    this.queue = TaskQueue.create(this.mostThreads - 1, this.mostTasks);
    // One that was only slow stops at its next loop.
    abandoned.waitUntilFinished(50);
    for (let index = 0; index < count; index++) if (!abandoned.isDone(index)) this.run(task, index);
  }
}
