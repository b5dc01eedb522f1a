import assert from "node:assert/strict";
import type { Clock } from "../../host/tools/compare/timed-siege.ts";
import { figure } from "../../host/tools/compare/tables.ts";
import type { StreamedGame } from "../../server/stream/broadcast-cache.ts";
import type { Suite } from "../results.ts";
import { timed, warmSiege } from "../timing.ts";
import { gameAtWar } from "../combat-scene.ts";
import { VIEWS } from "./views.ts";
import { Watcher } from "./simulated-client.ts";

const BODIES = 100_000;
const WARM_UP_TICKS = 20;
const TICKS = 60;

interface Cost {
  frameMs: number;
  tickMs: number;
}

/** The mean of each. A tick is followed by one client's update, so that it pays for all of the projection. */
function measure(nowMs: Clock, tick: () => void, watcher: Watcher, ticks: number): Cost {
  const total = { frameMs: 0, tickMs: 0 };
  watcher.updatesSent = 0;
  for (let played = 0; played < ticks; played++) {
    total.tickMs += timed(nowMs, tick);
    total.frameMs += timed(nowMs, () => watcher.update());
  }
  assert.ok(watcher.updatesSent > 0, "No frame was sent.");
  return { frameMs: total.frameMs / watcher.updatesSent, tickMs: total.tickMs / ticks };
}

export const suite: Suite = async (nowMs) => {
  const [game, siege] = [await gameAtWar(BODIES), await warmSiege({ bodies: BODIES })];
  // The siege has no snapshot, so its bodies are framed beside the last one of the game.
  const besieged: StreamedGame = {
    speed: 1,
    sharedSnapshot: () => game.sharedSnapshot(),
    hordeInPlace: () => siege.hordeInPlace(),
  };
  const scenes = [
    { scene: "a game at war", watched: game, tick: () => game.tick() },
    { scene: "the siege's bodies", watched: besieged, tick: () => siege.tick() },
  ];
  const costs = scenes.flatMap(({ scene, watched, tick }) =>
    Object.entries(VIEWS).map(([name, view]) => {
      const watcher = new Watcher(watched, view);
      measure(nowMs, tick, watcher, WARM_UP_TICKS);
      return { scene, view: name, ...measure(nowMs, tick, watcher, TICKS) };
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
        "frame ms": figure(frameMs),
        "tick ms": figure(tickMs),
      })),
    },
  };
};
