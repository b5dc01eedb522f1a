// How the core uses threads. Only the threaded build has the two imports; the others run every task in turn.

/** Has each of `count` tasks run by some thread, through `runTask`, and returns when all are done. */
declare function shareTasks(task: u32, count: i32): void;
declare function threadsInUse(): i32;

/**
 * Tasks run in any order or at once, so one writes nothing that another reads. A task whose thread dies is run
 * again from its start, so it must also leave its own input as it found it.
 */
export function forEachTask(count: i32, task: (index: i32) => void, shared: bool): void {
  if (ASC_FEATURE_THREADS && shared) shareTasks(task.index, count);
  else for (let index = 0; index < count; index++) task(index);
}

export function threadCount(): i32 {
  return ASC_FEATURE_THREADS ? threadsInUse() : 1;
}

/** The threaded build's one further export. Every instance of a module numbers its functions alike. */
export function runTask(task: u32, index: i32): void {
  call_indirect(task, index);
}
