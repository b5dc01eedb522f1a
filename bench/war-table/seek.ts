import { figure } from "../../host/tools/compare/tables.ts";
import { openReplay } from "../../host/index.ts";
import { demand, granted } from "../must-call.ts";
import type { Suite } from "../results.ts";
import { timed } from "../timing.ts";
import { lastingContent } from "../combat-scene.ts";
import { villageAt } from "./village.ts";

const WAVES = 10;

/** The dearest seek into a wave is to its last tick, from the replay's start. */
export const suite: Suite = async (nowMs) => {
  const played = await villageAt(1);
  for (let wave = 1; wave <= WAVES; wave++) {
    demand(played, "building.wall_chain.place", {
      points: [
        { x: 770, y: 420 },
        { x: 770 + wave, y: 420 },
      ],
    });
    demand(played, "wave.start_next");
    while (played.run().phase === "combat") played.tick();
  }
  const game = granted(await openReplay(demand(played, "replay.export"), { content: lastingContent() }));
  const waves = demand(game, "replay.timeline").waves.slice(0, -1);
  const straight = waves.map((wave) => {
    const ticks = wave.toTick - 1 - game.run().tick;
    return { ...wave, playMs: timed(nowMs, () => game.tick(ticks)), hash: game.hash() };
  });

  const seeks = straight.map((wave) => {
    demand(game, "replay.seek", { tick: 0 });
    let ticks = 0;
    const seekMs = timed(nowMs, () => {
      demand(game, "replay.seek", { tick: wave.toTick - 1, gradual: true });
      for (; game.run().playback?.seekingTick; ticks++) game.tick();
    });
    if (game.hash() !== wave.hash) throw new Error(`The seek into wave ${wave.wave} went astray.`);
    return { ...wave, seekMs, share: ticks / (wave.toTick - wave.fromTick) };
  });
  const total = (key: "seekMs" | "playMs"): number => seeks.reduce((sum, seek) => sum + seek[key], 0);
  return {
    targets: [
      {
        measure: "ticks that the dearest seek simulates / those of its wave",
        ratio: Math.max(...seeks.map(({ share }) => share)),
        atMost: 1,
        from: `${WAVES} waves; seeking to the end of each took ${figure(total("seekMs"))} ms in all, and playing them through ${figure(total("playMs"))} ms`,
      },
    ],
    tables: {},
  };
};
