// Makes the README's picture: a fortress under a drill, paused, in the real page. Run `npm run build` first.
import { join } from "node:path";
import { connect } from "../server/protocol/index.ts";
import { serve } from "../test/server/serve.ts";
import { launchChromium } from "./screenshot/chromium.ts";
import { SimulatedPlayer } from "./screenshot/simulated-player.ts";
import { mustCall, buildFortress } from "./screenshot/village.ts";

const PICTURE = join(import.meta.dirname, "../docs/images/siege.jpg");
const DRILL = { waveSize: 100_000, spawnRate: 512 };
const BROKEN_WALL_METERS = 30;
const PIXELS_PER_METER = 7.5;

const server = await serve("--seed", "7");
const browser = await launchChromium();
const hub = await connect(server.url);
try {
  await buildFortress(hub);
  await mustCall(hub, "run.set_speed", { speed: 4 });
  await mustCall(hub, "wave.start_next", DRILL);
  await hub.until(
    ({ wallPieces }) => wallPieces.filter((piece) => piece.breached).length >= BROKEN_WALL_METERS,
  );
  await mustCall(hub, "run.set_speed", { speed: 0 });

  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  const player = new SimulatedPlayer(page);
  await player.open(server.url);
  await player.lookAt(hub.snapshot.objective, PIXELS_PER_METER);
  await page.locator(".overlay p").waitFor({ state: "hidden" });
  await page.getByText("Paused.").evaluate((notice) => notice.remove());
  await page.screenshot({ path: PICTURE, quality: 84, timeout: 120_000 });
  console.log(`Wrote ${PICTURE}, with ${hub.snapshot.run.activeEnemies} goblins on the field.`);
} finally {
  hub.close();
  await Promise.all([browser.close(), server.stop()]);
}
