// The page's script time for each frame it draws, while a drill storms a fortress. Run `npm run build` first.
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../../scripts/screenshot/chromium.ts";
import { SimulatedPlayer } from "../../scripts/screenshot/simulated-player.ts";
import { mustCall, buildFortress } from "../../scripts/screenshot/village.ts";
import { connect } from "../../server/protocol/index.ts";
import { serve } from "../../test/server/serve.ts";
import { BLANK_MAP, GPU_PROBE, readProbe } from "../../test/ui/gpu-probe.ts";

const BODIES = 10_000;
/** Those that die before the sample ends. */
const RESERVE = 2000;
const SAMPLE_SECONDS = 12;
const FRAME_MS = 1000 / 60;
const BUDGET_SHARE = 0.25;

const server = await serve("--seed", "7");
const browser = await launchChromium();
const hub = await connect(server.url);
try {
  await buildFortress(hub);
  const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
  // All of the script runs, but its draw calls paint nothing: a software renderer would hold the page to a few
  // frames a second, and charge each of them with the work of many.
  await page.addInitScript(`${BLANK_MAP}; ${GPU_PROBE}`);
  await new SimulatedPlayer(page).open(server.url);
  const session = await page.context().newCDPSession(page);
  // The thread's own clock leaves out the time that it waits for a core or for the renderer.
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const reading = async (): Promise<{ scriptMs: number; frames: number }> => {
    const { metrics } = await session.send("Performance.getMetrics");
    const scriptMs = 1000 * (metrics.find(({ name }) => name === "ScriptDuration")?.value ?? NaN);
    return { scriptMs, frames: (await readProbe(page)).frames };
  };

  await mustCall(hub, "wave.start_next", { waveSize: BODIES + RESERVE, spawnRate: 512 });
  await mustCall(hub, "run.set_speed", { speed: 8 });
  await hub.until(({ wallPieces }) => wallPieces.some(({ hp, maxHp }) => hp < maxHp));
  await mustCall(hub, "run.set_speed", { speed: 1 });
  const start = await reading();
  await sleep(SAMPLE_SECONDS * 1000);
  const end = await reading();

  const frames = end.frames - start.frames;
  const frameMs = (end.scriptMs - start.scriptMs) / frames;
  console.table({
    "bodies at the end": hub.snapshot.run.activeEnemies,
    "frames a second": Math.round(frames / SAMPLE_SECONDS),
    "most draw calls in a frame": (await readProbe(page)).mostDrawCalls,
    "script ms a frame, with all decoding and panels": Number(frameMs.toFixed(2)),
    "script ms a second": Math.round((end.scriptMs - start.scriptMs) / SAMPLE_SECONDS),
    [`share of a 60 Hz frame (budget ${BUDGET_SHARE})`]: Number((frameMs / FRAME_MS).toFixed(3)),
  });
  if (!(frameMs < BUDGET_SHARE * FRAME_MS)) process.exitCode = 1;
} finally {
  hub.close();
  await Promise.all([browser.close(), server.stop()]);
}
