import assert from "node:assert/strict";
import type { Clock } from "../../host/tools/compare/clock.ts";
import { formatNumber } from "../../host/tools/format.ts";
import type { StreamedGame } from "../../server/stream/broadcast-cache.ts";
import { gameInCombat } from "../combat-scene.ts";
import type { Suite } from "../results.ts";
import { createWarmSiege, measureMs } from "../timing.ts";
import { SimulatedClient } from "./simulated-client.ts";
import { VIEWS } from "./views.ts";

const BODIES = 100_000;
const WARM_UP_TICKS = 20;
const TICKS = 60;

interface Cost {
  frameMs: number;
  tickMs: number;
}

/** The mean of each. A tick is followed by one client's update, so that it pays for all of the projection. */
function measure(nowMs: Clock, tick: () => void, client: SimulatedClient, ticks: number): Cost {
  const total = { frameMs: 0, tickMs: 0 };
  client.updatesSent = 0;
  for (let played = 0; played < ticks; played++) {
    total.tickMs += measureMs(nowMs, tick);
    total.frameMs += measureMs(nowMs, () => client.update());
  }
  assert.ok(client.updatesSent > 0, "No frame was sent.");
  return { frameMs: total.frameMs / client.updatesSent, tickMs: total.tickMs / ticks };
}

export const suite: Suite = async (nowMs) => {
  const [game, siege] = [await gameInCombat(BODIES), await createWarmSiege({ bodies: BODIES })];
  // The siege has no snapshot, so its bodies are framed beside the last one of the game.
  const siegeAsGame: StreamedGame = {
    speed: 1,
    sharedSnapshot: () => game.sharedSnapshot(),
    hordeInPlace: () => siege.hordeInPlace(),
  };
  const scenes = [
    { scene: "a game at war", streamed: game, tick: () => game.tick() },
    { scene: "the siege's bodies", streamed: siegeAsGame, tick: () => siege.tick() },
  ];
  const costs = scenes.flatMap(({ scene, streamed, tick }) =>
    Object.entries(VIEWS).map(([name, view]) => {
      const client = new SimulatedClient(streamed, view);
      measure(nowMs, tick, client, WARM_UP_TICKS);
      return { scene, view: name, ...measure(nowMs, tick, client, TICKS) };
    }),
  );
  assert.ok(game.run().activeEnemies > 0.99 * BODIES, "The horde thinned.");
  return {
    targets: [
      {
        measure: "projecting and encoding a frame / the tick, 100,000 bodies",
        ratio: Math.max(...costs.map(({ frameMs, tickMs }) => frameMs / tickMs)),
        atMost: 0.5,
        from: "the worst of two scenes and three views",
      },
    ],
    tables: {
      "A frame of 100,000 bodies": costs.map(({ scene, view, frameMs, tickMs }) => ({
        scene,
        view,
        "frame ms": formatNumber(frameMs),
        "tick ms": formatNumber(tickMs),
      })),
    },
  };
};
