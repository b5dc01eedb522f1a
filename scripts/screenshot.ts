// Photographs the same scenes every time, in the real page. Run `npm run build` first; `--help` lists the options.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Command, Option } from "commander";
import type { Page } from "playwright-core";
import type { Rect } from "../server/protocol/index.ts";
import { serve } from "../test/server/serve.ts";
import { centerOf } from "../ui/common/geometry.ts";
import { launchChromium } from "./screenshot/chromium.ts";
import { type Scene, SCENES, SIZES } from "./screenshot/scenes.ts";
import { SimulatedPlayer } from "./screenshot/simulated-player.ts";
import { POOL_SIZE, stageScene } from "./screenshot/stage.ts";

const PATIENCE_MS = 300_000;
/** The share of the window's width and height that a subject may fill, clear of the panels. */
const SUBJECT_SHARE = { width: 0.96, height: 0.8 };
/** An upright phone has its panels at the top, so the subject lies this share of the height below the middle. */
const PORTRAIT_DROP = 0.12;

const choice = (flags: string, description: string, names: string[]): Option =>
  new Option(flags, description).choices(names).default(names, "all");

const options = new Command("screenshot")
  .addOption(choice("--scenes <names...>", "the scenes to take", Object.keys(SCENES)))
  .addOption(choice("--sizes <names...>", "the windows to take them in", Object.keys(SIZES)))
  .addOption(
    new Option("--format <extension>", "the pictures' format").choices(["png", "jpg"]).default("png"),
  )
  .option("--out <folder>", "where the pictures go", ".cache/screenshots")
  .parse()
  .opts<{ scenes: (keyof typeof SCENES)[]; sizes: (keyof typeof SIZES)[]; format: string; out: string }>();

async function compose(page: Page, scene: Scene, link: string, subject: Rect | undefined): Promise<void> {
  const player = new SimulatedPlayer(page);
  for (const name of scene.switches ?? [])
    await page.addInitScript(`localStorage.setItem("endgate.${name}", "true")`);
  if (scene.title) {
    await page.goto(link);
    await page.getByRole("navigation", { name: "Title screen" }).waitFor();
  } else await player.open(link);
  const window = page.viewportSize();
  if (subject && window) {
    const zooms = (["width", "height"] as const).map(
      (side) => (SUBJECT_SHARE[side] * window[side]) / subject[side],
    );
    const zoom = Math.min(...zooms);
    const { x, y } = centerOf(subject);
    const drop = window.height > window.width ? (PORTRAIT_DROP * window.height) / zoom : 0;
    await player.lookAt({ x, y: y - drop }, zoom);
  }
  // The game is paused only for the picture.
  if (scene.until) await page.getByText(/^Paused\./).evaluate((notice) => notice.remove());
  await scene.press?.(page);
  await player.nextFrame();
}

mkdirSync(options.out, { recursive: true });
const browser = await launchChromium();
try {
  for (const name of options.scenes) {
    const scene: Scene = SCENES[name];
    const server = await serve("--max-live-enemies", String(POOL_SIZE));
    try {
      const { link, snapshot } = await stageScene(server.url, scene);
      for (const size of options.sizes) {
        // With reduced motion nothing in the picture depends on the time.
        const page = await browser.newPage({ ...SIZES[size], reducedMotion: "reduce" });
        page.setDefaultTimeout(PATIENCE_MS);
        await compose(page, scene, link, scene.subject?.(snapshot));
        const path = join(options.out, `${name}-${size}.${options.format}`);
        await page.screenshot({ path, ...(options.format === "jpg" && { quality: 84 }) });
        await page.close();
        console.log(`${path}: wave ${snapshot.run.currentWave}, ${snapshot.run.activeEnemies} goblins`);
      }
    } finally {
      await server.stop();
    }
  }
} finally {
  await browser.close();
}
