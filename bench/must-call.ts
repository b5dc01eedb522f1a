/** Calls that a benchmark cannot go on without. */
import type { Game, Method, Result, ResultOf } from "../host/index.ts";

export function unwrap<Value>(answer: Result<Value>): Value {
  if (!answer.ok) throw new Error(answer.message);
  return answer.value;
}

export const mustCall = <M extends Method>(game: Game, method: M, params?: object): ResultOf<M> =>
  unwrap(game.call(method as string, params)) as ResultOf<M>;
