import type { Method, ParamsOf } from "../../router/operations.ts";
import type { Snapshot } from "../../views/snapshot-types.ts";

/** A command, as `game.call` takes it. An `Action` from the snapshot is one. */
export interface Order {
  method: string;
  params: object;
}

/** Gives the snapshot as it is now, with the effect of every order so far. */
export type Look = () => Snapshot;

/** Yields orders, and learns after each whether it was accepted. */
export type Turn<Result = void> = Generator<Order, Result, boolean>;

/**
 * A bot never holds the game: it sees the snapshot and yields orders. It remembers nothing between turns,
 * so it can take over any run.
 */
export interface Bot {
  /** One planning phase, short of starting the wave. */
  plan(look: Look): Turn;
  /** Called every few seconds of combat. Without it the heroes stay at their posts. */
  fight?(look: Look): Turn;
}

export function order<M extends Method>(method: M, params: ParamsOf<M>): Order {
  return { method, params };
}
