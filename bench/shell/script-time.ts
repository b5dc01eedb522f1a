// The shell's script time for each frame it draws, while a drill marches. Run `npm run build` first.
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../../scripts/screenshot/chromium.ts";
import { Player } from "../../scripts/screenshot/player.ts";
import { demand, ring } from "../../scripts/screenshot/village.ts";
import { connect } from "../../server/protocol/index.ts";
import { serve } from "../../test/server/serve.ts";
import { GPU_PROBE, readProbe } from "../../test/ui/gpu-probe.ts";

const BODIES = 10_000;
const SAMPLE_SECONDS = 12;
const FRAME_MS = 1000 / 60;
const BUDGET_SHARE = 0.25;

const server = await serve("--seed", "7");
const browser = await launchChromium();
const hub = await connect(server.url);
try {
  await demand(hub, "building.wall_chain.place", ring(12));
  for (const x of [788, 812]) await demand(hub, "building.wall_tower.place", { x, y: 438 });
  // The window is small so that the software renderer keeps up; the script does the same work at any size.
  const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
  await page.addInitScript(GPU_PROBE);
  await new Player(page).open(server.url);
  const session = await page.context().newCDPSession(page);
  // The thread's own clock leaves out the time that it waits for a core or for the renderer.
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const reading = async (): Promise<{ scriptMs: number; frames: number }> => {
    const { metrics } = await session.send("Performance.getMetrics");
    const scriptMs = 1000 * (metrics.find(({ name }) => name === "ScriptDuration")?.value ?? NaN);
    return { scriptMs, frames: (await readProbe(page)).frames };
  };

  await demand(hub, "wave.start_next", { waveSize: BODIES, spawnRate: 512 });
  await hub.until(({ run }) => run.queuedEnemies === 0);
  const start = await reading();
  await sleep(SAMPLE_SECONDS * 1000);
  const end = await reading();

  const frames = end.frames - start.frames;
  const frameMs = (end.scriptMs - start.scriptMs) / frames;
  console.table({
    "bodies at the end": hub.snapshot.run.activeEnemies,
    "frames drawn": frames,
    "most draw calls in a frame": (await readProbe(page)).mostDrawCalls,
    "script ms a frame, with all decoding and panels": Number(frameMs.toFixed(2)),
    [`share of a 60 Hz frame (budget ${BUDGET_SHARE})`]: Number((frameMs / FRAME_MS).toFixed(3)),
  });
  if (!(frameMs < BUDGET_SHARE * FRAME_MS)) process.exitCode = 1;
} finally {
  hub.close();
  await Promise.all([browser.close(), server.stop()]);
}
