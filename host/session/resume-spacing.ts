/** What a tick costs however few are alive, and what a resume point does, in bodies. */
const BODIES_PER_TICK = 1000;
const BODIES_PER_POINT = 100_000;
/** A point takes a little longer than a tick of as many bodies, so points add about a fiftieth to a wave. */
const WORK_PER_POINT = 80;

/** What it costs to simulate a tick, in body-ticks. */
export const workOfTick = (bodies: number): number => bodies + BODIES_PER_TICK;

/** Spaces resume points by the work that they save: some seconds apart in a huge wave, and none in a small one. */
export class ResumeSpacing {
  #work = 0;

  count(bodies: number, ticks = 1): void {
    this.#work += ticks * workOfTick(bodies);
  }

  /** From 1 on, a point is due. */
  progress(bodies: number): number {
    return this.#work / (WORK_PER_POINT * (bodies + BODIES_PER_POINT));
  }

  restart(): void {
    this.#work = 0;
  }
}
