import { createGame, type Game, type Method, type Result, type ResultOf } from "../../host/index.ts";
import { fortification, lastingContent } from "../war.ts";

export function granted<Value>(answer: Result<Value>): Value {
  if (!answer.ok) throw new Error(answer.message);
  return answer.value;
}

export const demand = <M extends Method>(game: Game, method: M, params?: object): ResultOf<M> =>
  granted(game.call(method, params)) as ResultOf<M>;

/** The walled village, fully scouted, before this wave and with the server's pool. */
export async function villageAt(currentWave: number): Promise<Game> {
  const game = await createGame({ maxLiveEnemies: 131_072, content: lastingContent() });
  demand(game, "save.load", { save: { ...demand(game, "save.export"), currentWave, scoutingLevel: 3 } });
  for (const [method, params] of fortification()) demand(game, method, params);
  return game;
}
