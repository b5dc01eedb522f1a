import { sumBy } from "../../host/common/statistics.ts";
import { createGame, openReplay } from "../../host/index.ts";
import { formatNumber } from "../../host/tools/format.ts";
import { durableContent, wallAndTowerCommands } from "../combat-scene.ts";
import { mustCall, unwrap } from "../must-call.ts";
import type { Suite } from "../results.ts";
import { measureMs } from "../timing.ts";

const WAVES = 10;

/** The dearest seek into a wave is to its last tick, from the replay's start. */
export const suite: Suite = async (nowMs) => {
  const played = await createGame({ maxLiveEnemies: 131_072, content: durableContent() });
  mustCall(played, "save.load", { save: { ...mustCall(played, "save.export"), scoutingLevel: 3 } });
  for (const [method, params] of wallAndTowerCommands()) mustCall(played, method, params);
  for (let wave = 1; wave <= WAVES; wave++) {
    mustCall(played, "building.wall_chain.place", { points: [770, 770 + wave].map((x) => ({ x, y: 420 })) });
    mustCall(played, "wave.start_next");
    while (played.run().phase === "combat") played.tick();
  }
  const game = unwrap(await openReplay(mustCall(played, "replay.export"), { content: durableContent() }));
  const waves = mustCall(game, "replay.timeline").waves.slice(0, -1);
  const straight = waves.map((wave) => {
    const ticks = wave.toTick - 1 - game.run().tick;
    return { ...wave, playMs: measureMs(nowMs, () => game.tick(ticks)), hash: game.hash() };
  });

  const seeks = straight.map((wave) => {
    mustCall(game, "replay.seek", { tick: 0 });
    let ticks = 0;
    const seekMs = measureMs(nowMs, () => {
      mustCall(game, "replay.seek", { tick: wave.toTick - 1, gradual: true });
      for (; game.run().playback?.seekingTick; ticks++) game.tick();
    });
    if (game.hash() !== wave.hash) throw new Error(`The seek into wave ${wave.wave} went astray.`);
    return { ...wave, seekMs, share: ticks / (wave.toTick - wave.fromTick) };
  });
  const total = (key: "seekMs" | "playMs"): number => sumBy(seeks, (seek) => seek[key]);
  return {
    targets: [
      {
        measure: "ticks that the dearest seek simulates / those of its wave",
        ratio: Math.max(...seeks.map(({ share }) => share)),
        atMost: 1,
        from: `${WAVES} waves; seeking to the end of each took ${formatNumber(total("seekMs"))} ms in all, and playing them through ${formatNumber(total("playMs"))} ms`,
      },
    ],
  };
};
