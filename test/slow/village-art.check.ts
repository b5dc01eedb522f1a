import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { readSave } from "../../scripts/screenshot/stage.ts";
import { mustCall } from "../../scripts/screenshot/village.ts";
import { GPU_PROBE } from "../ui/gpu-probe.ts";
import { eventually, Shell } from "../ui/shell.ts";

const TINY = { viewport: { width: 640, height: 360 } };

describe("the village's art", () => {
  const shell = new Shell();

  shell.it("gives each tier and fork an outline of its own, and turns a gate along its wall", async () => {
    const entryPoints = [join(import.meta.dirname, "../ui/silhouettes.page.ts")];
    const [bundle] = buildSync({
      entryPoints,
      bundle: true,
      write: false,
      globalName: "silhouettes",
    }).outputFiles;
    const page = await shell.newPage();
    await page.addScriptTag({ content: bundle!.text });
    const { towers, buildings } = shell.game.catalog;
    const pairs: { name: string; difference: number }[] = await page.evaluate(
      `silhouettes.compareAll(${JSON.stringify([...towers, ...buildings])})`,
    );
    assert.equal(pairs.length, 6 * towers.length + 3 * buildings.length + 3);
    assert.deepEqual(
      pairs.filter(({ difference }) => difference < 0.1),
      [],
    );
  });

  shell.it("darkens the land for a fight, and brightens it afterwards", async () => {
    const { page } = await shell.open(TINY, GPU_PROBE);
    await page
      .locator("main > :not(:has(#map))")
      .evaluateAll((panels) => panels.forEach(({ style }) => (style.opacity = "0")));
    const greenness = async (): Promise<number> =>
      page.evaluate(
        async (bytes) => {
          const context = new OffscreenCanvas(1, 1).getContext("2d")!;
          const picture = new Blob([new Uint8Array(bytes)]);
          context.drawImage(
            await createImageBitmap(picture, { resizeWidth: 1, resizeHeight: 1, resizeQuality: "high" }),
            0,
            0,
          );
          return context.getImageData(0, 0, 1, 1).data[1]!;
        },
        [...(await page.screenshot())],
      );
    await eventually(async () => (await greenness()) > 115);
    await mustCall(shell.hub, "run.set_speed", { speed: 0 });
    await mustCall(shell.hub, "wave.start_next", { waveSize: 10 });
    await eventually(async () => (await greenness()) < 85);
    await mustCall(shell.hub, "wave.abandon_drill");
    await eventually(async () => (await greenness()) > 115);
  });

  shell.it("winds the summary's time-lapse back and on, and saves a picture", async () => {
    await mustCall(shell.hub, "save.load", { save: readSave(15) });
    const { page } = await shell.open();
    await shell.button(/^The Tide is here/).click();
    await shell.button("Summary").click();
    const canvas = page.getByRole("img", { name: "Your village as it grew" }).locator("canvas");
    const shown = (): Promise<string> => canvas.evaluate((it: HTMLCanvasElement) => it.toDataURL());
    const slider = page.getByRole("slider", { name: "The village's growth" });
    const now = await shown();
    await slider.press("Home");
    await eventually(async () => (await shown()) !== now);
    await shell.button("Watch the village grow").click();
    await eventually(async () => (await shown()) === now);

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      shell.button("Save a picture").click(),
    ]);
    const { run, summary } = shell.game;
    assert.equal(download.suggestedFilename(), `endgate-seed-${run.seed}-score-${summary.score}.png`);
    const png = readFileSync(await download.path());
    assert.deepEqual(
      [png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)],
      ["PNG", 1920, 1080],
    );
    assert.ok(png.length > 300_000, "a blank picture would be far smaller");
    if (process.env.KEEP) await download.saveAs(process.env.KEEP);
  });
});
