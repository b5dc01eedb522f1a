import type { HordeInPlace, Method, ParamsOf, Snapshot } from "../../index.ts";

/** A command, as `game.call` takes it. An `Action` from the snapshot is one. */
export interface BotCommand {
  method: string;
  params: object;
}

/** Gives the snapshot as it is now, with the effect of every command so far. */
export type GetSnapshot = () => Snapshot;

/** Gives where the goblins stand now. */
export type GetHorde = () => HordeInPlace;

/** Yields commands, and learns after each whether it was accepted. */
export type CommandSequence<Result = void> = Generator<BotCommand, Result, boolean>;

/**
 * A bot never holds the game: it sees the snapshot and the horde, and yields commands. It remembers nothing between calls,
 * so it can take over any run.
 */
export interface Bot {
  /** One planning phase, short of starting the wave. */
  plan(getSnapshot: GetSnapshot): CommandSequence;
  /** Called every few seconds of combat. Without it the heroes stay at their posts. */
  fight?(getSnapshot: GetSnapshot, getHorde: GetHorde): CommandSequence;
}

export function command<M extends Method>(method: M, params: ParamsOf<M>): BotCommand {
  return { method, params };
}
