import { copyFileSync, cpSync, statSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { TICKS_PER_SECOND } from "../../host/engine/index.ts";
import type { GameOptions, Method } from "../../host/index.ts";
import type { Clock } from "../../host/tools/compare/clock.ts";
import { formatNumber } from "../../host/tools/format.ts";
import { RoomStore } from "../../server/storage/room-store.ts";
import { WAVE_CACHE_FILE } from "../../server/storage/wave-cache.ts";
import { durableContent, wallAndTowerCommands } from "../combat-scene.ts";
import type { Suite, SuiteResult } from "../results.ts";
import { createTempFolder } from "../temp-folder.ts";

const TICKS = 90 * TICKS_PER_SECOND;

export const suite: Suite = (nowMs) => reopen(nowMs, 1_000_000);

/** A room is opened as a stop leaves it, and as a crash does at the worst moment: just before its cache is replaced. */
export async function reopen(nowMs: Clock, bodies: number): Promise<SuiteResult> {
  const options = { maxLiveEnemies: bodies, content: durableContent() };
  const [folder, crashed, stopped] = [createTempFolder(), createTempFolder(), createTempFolder()];
  const store = await RoomStore.open(folder, options);
  for (const [method, params] of wallAndTowerCommands()) give(store, method, params);
  give(store, "wave.start_next", { waveSize: bodies, spawnRate: 512 });
  const startMs = nowMs();
  for (let tick = 0; tick < TICKS; tick++) await advance(store);
  const playMs = nowMs() - startMs;
  const { activeEnemies } = store.game.run();

  await store.cache.settled();
  const cache = join(folder, WAVE_CACHE_FILE);
  const { mtimeMs, size } = statSync(cache);
  const older = join(createTempFolder(), WAVE_CACHE_FILE);
  copyFileSync(cache, older);
  while (statSync(cache).mtimeMs === mtimeMs) {
    await advance(store);
    await store.cache.settled();
  }
  cpSync(folder, crashed, { recursive: true });
  copyFileSync(older, join(crashed, WAVE_CACHE_FILE));
  store.close();
  cpSync(folder, stopped, { recursive: true });

  const crashMs = await timeOpening(nowMs, crashed, options, store.game.hash());
  const stopMs = await timeOpening(nowMs, stopped, options, store.game.hash());
  return {
    targets: [
      {
        measure: `opening a room left 90 s into a wave of ${formatNumber(bodies)} / playing those 90 s`,
        ratio: crashMs / playMs,
        atMost: 0.15,
        from:
          `${formatNumber(crashMs)} ms after a crash at the worst moment, and ${formatNumber(stopMs)} ms after a stop; ` +
          `playing took ${formatNumber(playMs)} ms, to ${formatNumber(activeEnemies)} alive and a cache of ${formatNumber(size / 1e6)} MB`,
      },
    ],
  };
}

function give(store: RoomStore, method: Method, params: object): void {
  const call = store.game.prepare(method, params);
  const reply = call.ok ? store.commit(call, method, params) : call;
  if (!reply.ok) throw new Error(reply.message);
}

/** As in a room, the event loop gets a turn after each tick. */
async function advance(store: RoomStore): Promise<void> {
  store.tick();
  if (store.game.run().phase !== "combat") throw new Error("The wave ended before it could be measured.");
  await setImmediate();
}

async function timeOpening(
  nowMs: Clock,
  folder: string,
  options: GameOptions,
  hash: string,
): Promise<number> {
  const startMs = nowMs();
  const { game } = await RoomStore.open(folder, options);
  const elapsedMs = nowMs() - startMs;
  if (game.hash() !== hash) throw new Error("The room did not open as it was left.");
  return elapsedMs;
}
