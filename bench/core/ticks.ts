import { ENGINES } from "../../host/engine/index.ts";
import { createGame } from "../../host/index.ts";
import { timeCases } from "../time-cases.ts";
import type { Suite } from "../results.ts";
import { warmSiege } from "../timing.ts";
import { gameAtWar } from "../combat-scene.ts";

export const suite: Suite = async () => {
  const [planning, atWar] = [await createGame({ maxLiveEnemies: 131_072 }), await gameAtWar(10_000)];
  const cases: Record<string, () => void> = {
    "a game in planning": () => planning.tick(),
    "a game at war, 10,000 bodies": () => atWar.tick(),
  };
  for (const engine of ENGINES) {
    const siege = await warmSiege({ bodies: 30_000, engine });
    cases[`the siege, 30,000 bodies, \`${engine}\``] = () => siege.tick();
  }
  const rows = timeCases(cases);
  if (atWar.run().phase !== "combat") throw new Error("The wave ended while it was being timed.");
  return { targets: [], tables: { "A tick": rows } };
};
