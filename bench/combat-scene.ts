/** An ordinary game with a wall ring and towers, whose Endgate lasts long enough for a fight to be measured. */
import { createGame, type Game, type Method, stockContentFiles } from "../host/index.ts";
import { borderCells, centeredSquare } from "../host/tools/siege/village.ts";
import { mustCall } from "./must-call.ts";

const RING = centeredSquare(80);
const TOWER_EVERY_CELLS = 10;

export function durableContent(): Record<string, object> {
  const files = stockContentFiles();
  const goblins = files["goblins.json"] as { crush: object };
  return {
    ...files,
    // The crush costs the same at any strength, and at the stock one no Endgate lasts.
    "goblins.json": { ...goblins, crush: { ...goblins.crush, damagePerSecond: 0.01 } },
    "economy.json": { ...files["economy.json"], endgateHp: 1_000_000, startingEnergy: 100_000 },
  };
}

export function wallAndTowerCommands(): [Method, object][] {
  const { x, y, width } = RING;
  const [right, bottom] = [x + width - 1, y + width - 1];
  const points = [{ x, y }, { x: right, y }, { x: right, y: bottom }, { x, y: bottom }, { x, y }]; // prettier-ignore
  const towers = borderCells(RING).filter((_, cell) => cell % TOWER_EVERY_CELLS === 5);
  return [
    ["building.wall_chain.place", { points }],
    ...towers.map(({ x, y }): [Method, object] => ["building.wall_tower.place", { x, y }]),
  ];
}

/** The pool is full, with more queued to replace the dead, and the fighting has begun. */
export async function gameInCombat(bodies: number): Promise<Game> {
  const game = await createGame({ maxLiveEnemies: bodies, content: durableContent() });
  for (const [method, params] of wallAndTowerCommands()) mustCall(game, method, params);
  mustCall(game, "wave.start_next", { waveSize: bodies + 20_000, spawnRate: 512 });
  while (game.run().killedEnemies < 100 || game.run().activeEnemies < 0.99 * bodies) {
    if (game.run().phase !== "combat") throw new Error("The wave ended before it could be measured.");
    game.tick();
  }
  return game;
}
