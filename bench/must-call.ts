/** Calls that a benchmark cannot go on without. */
import type { Game, Method, Result, ResultOf } from "../host/index.ts";

export function granted<Value>(answer: Result<Value>): Value {
  if (!answer.ok) throw new Error(answer.message);
  return answer.value;
}

export const demand = <M extends Method>(game: Game, method: M, params?: object): ResultOf<M> =>
  granted(game.call(method, params)) as ResultOf<M>;
