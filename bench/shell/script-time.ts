// The page's script time for each frame it draws, and its traffic, while a small horde and a vast one storm a
// fortress. Run `npm run build` first.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "playwright-core";
import { launchChromium } from "../../scripts/screenshot/chromium.ts";
import { SimulatedPlayer } from "../../scripts/screenshot/simulated-player.ts";
import { mustCall, buildFortress } from "../../scripts/screenshot/village.ts";
import { connect } from "../../server/protocol/index.ts";
import { onOrigin } from "../../server/protocol/links.ts";
import { HEARTBEAT_MS } from "../../server/room/heartbeat.ts";
import { writeContent } from "../../test/host/content-folder.ts";
import { serve } from "../../test/server/serve.ts";
import { BLANK_MAP, GPU_PROBE, readProbe } from "../../test/ui/gpu-probe.ts";
import { durableContent } from "../combat-scene.ts";
import { createTempFolder } from "../temp-folder.ts";
import { peakBytesInWindow, startCountingProxy } from "../wire/counting-proxy.ts";

const [FEW, MANY] = [10_000, 300_000];
/** They wait in the queue, to replace the dead. */
const RESERVE = 100_000;
const WINDOW = { width: 960, height: 540 };
const METERS_IN_VIEW = { village: 320, "whole map": 1600 };
const SETTLE_MS = 2000;
const SAMPLE_MS = 10_000;
const TARGETS = { frameMs: 1000 / 60 / 4, ratio: 1.5, kilobytesPerSecond: 1000 };

interface Sample {
  view: string;
  alive: number;
  /** Under 1, the page had fewer updates to take in than in real time. */
  speedReached: number;
  framesPerSecond: number;
  frameMs: number;
  kilobytesPerSecond: number;
  mostDrawCalls: number;
}

/** One sample for each view, at speed 1, with the pool full and the walls under attack. */
async function watchSiege(browser: Browser, content: string, bodies: number): Promise<Sample[]> {
  // One thread leaves the page a core of its own on a machine with two.
  const server = await serve(
    "--seed",
    "7",
    "--content",
    content,
    "--max-live-enemies",
    String(bodies),
    "--tick-threads",
    "1",
  );
  const [hub, proxy] = [await connect(server.url), await startCountingProxy(server.port)];
  const page = await browser.newPage({ viewport: WINDOW });
  try {
    await buildFortress(hub);
    await mustCall(hub, "wave.start_next", { waveSize: bodies + RESERVE, spawnRate: 512 });
    await mustCall(hub, "run.set_speed", { speed: 16 });
    await hub.until(
      ({ run, wallPieces }) =>
        run.activeEnemies > 0.98 * bodies && wallPieces.some(({ hp, maxHp }) => hp < maxHp),
    );
    await mustCall(hub, "run.set_speed", { speed: 0 });

    // All of the script runs, but its draw calls paint nothing: a software renderer would hold the page to a few
    // frames a second, and charge each of them with the work of many.
    await page.addInitScript(`${BLANK_MAP}; ${GPU_PROBE}`);
    const player = new SimulatedPlayer(page);
    await player.open(onOrigin(server.url, proxy.url));
    const session = await page.context().newCDPSession(page);
    // The thread's own clock leaves out the time that it waits for a core or for the renderer.
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    const reading = async (): Promise<{ scriptMs: number; frames: number; tick: number }> => {
      const { metrics } = await session.send("Performance.getMetrics");
      const scriptMs = 1000 * (metrics.find(({ name }) => name === "ScriptDuration")?.value ?? NaN);
      return { scriptMs, frames: (await readProbe(page)).frames, tick: hub.snapshot.run.tick };
    };

    await mustCall(hub, "run.set_speed", { speed: 1 });
    console.log(`Watching ${bodies} goblins…`);
    const samples: Sample[] = [];
    for (const [view, meters] of Object.entries(METERS_IN_VIEW)) {
      await player.lookAt(hub.snapshot.objective, WINDOW.width / meters);
      await sleep(SETTLE_MS);
      proxy.arrivals.length = 0;
      const start = await reading();
      await sleep(SAMPLE_MS);
      const end = await reading();
      const [frames, alive] = [end.frames - start.frames, hub.snapshot.run.activeEnemies];
      assert.ok(alive > 0.95 * bodies, `Only ${alive} of ${bodies} were alive.`);
      samples.push({
        view,
        alive,
        speedReached: Number((((end.tick - start.tick) * HEARTBEAT_MS) / SAMPLE_MS).toFixed(2)),
        framesPerSecond: Math.round((1000 * frames) / SAMPLE_MS),
        frameMs: Number(((end.scriptMs - start.scriptMs) / frames).toFixed(2)),
        kilobytesPerSecond: Math.round(peakBytesInWindow(proxy.arrivals, SAMPLE_MS) / SAMPLE_MS),
        mostDrawCalls: (await readProbe(page)).mostDrawCalls,
      });
    }
    return samples;
  } finally {
    hub.close();
    await Promise.all([page.close(), server.stop()]);
  }
}

const content = writeContent(createTempFolder(), durableContent());
const browser = await launchChromium();
try {
  const [few, many] = [await watchSiege(browser, content, FEW), await watchSiege(browser, content, MANY)];
  console.table([...few, ...many]);
  assert.ok(
    [...few, ...many].every(({ speedReached }) => speedReached >= 0.9),
    "The server fell behind, which flatters the page. Measure on a quieter machine.",
  );
  const worst = {
    frameMs: Math.max(...few.map(({ frameMs }) => frameMs)),
    ratio: Math.max(...many.map(({ frameMs }, view) => frameMs / (few[view]?.frameMs ?? NaN))),
    kilobytesPerSecond: Math.max(...many.map((sample) => sample.kilobytesPerSecond)),
  };
  for (const [target, words] of [
    ["frameMs", "Script ms a frame with 10,000 alive"],
    ["ratio", "Script time a frame, 300,000 / 10,000"],
    ["kilobytesPerSecond", "Kilobytes a second with 300,000 alive"],
  ] as const) {
    const isMet = worst[target] <= TARGETS[target];
    console.log(
      `${words}: ${worst[target].toFixed(2)}, at most ${TARGETS[target].toFixed(2)}: ${isMet ? "met" : "MISSED"}`,
    );
    if (!isMet) process.exitCode = 1;
  }
} finally {
  await browser.close();
}
