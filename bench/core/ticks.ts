import { ENGINES } from "../../host/engine/index.ts";
import { createGame } from "../../host/index.ts";
import { gameInCombat } from "../combat-scene.ts";
import type { Suite } from "../results.ts";
import { timeCases } from "../time-cases.ts";
import { createWarmSiege } from "../timing.ts";

export const suite: Suite = async () => {
  const [planning, inCombat] = [await createGame({ maxLiveEnemies: 131_072 }), await gameInCombat(10_000)];
  const cases: Record<string, () => void> = {
    "a game in planning": () => planning.tick(),
    "a game at war, 10,000 bodies": () => inCombat.tick(),
  };
  for (const engine of ENGINES) {
    const siege = await createWarmSiege({ bodies: 30_000, engine });
    cases[`the siege, 30,000 bodies, \`${engine}\``] = () => siege.tick();
  }
  const rows = timeCases(cases);
  if (inCombat.run().phase !== "combat") throw new Error("The wave ended while it was being timed.");
  return { tables: { "A tick": rows } };
};
