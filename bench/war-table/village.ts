import { createGame, type Game } from "../../host/index.ts";
import { demand } from "../must-call.ts";
import { fortification, lastingContent } from "../combat-scene.ts";

/** The walled village, fully scouted, before this wave and with the server's pool. */
export async function villageAt(currentWave: number): Promise<Game> {
  const game = await createGame({ maxLiveEnemies: 131_072, content: lastingContent() });
  demand(game, "save.load", { save: { ...demand(game, "save.export"), currentWave, scoutingLevel: 3 } });
  for (const [method, params] of fortification()) demand(game, method, params);
  return game;
}
