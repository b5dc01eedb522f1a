import assert from "node:assert/strict";
import { mkdirSync, readFileSync, statSync } from "node:fs";
import type { Browser, Page } from "puppeteer-core";
import { mustCall } from "../../scripts/screenshot/village.ts";
import { connect, type ConnectedClient, type Point, type Snapshot } from "../../server/protocol/index.ts";
import { scratchFolder } from "../server/cli/endgate.ts";
import { serve, type TestServer } from "../server/serve.ts";
import { offlineRenderer } from "../ui/audio/offline.ts";
import { BROWSER_LAUNCHERS } from "../ui/browsers.ts";
import { cell, DESKTOP, eventually, SEED } from "../ui/shell.ts";
import { CATCH_UP, WIRE } from "../ui/wire.ts";

const SPEAKER_PROBE = readFileSync(new URL("../ui/audio/speaker-probe.page.js", import.meta.url), "utf8");
const PATIENCE_MS = 120_000;

for (const { name, isInstalled, launch } of BROWSER_LAUNCHERS) {
  describe(`the main path in ${name}`, () => {
    const inFolder = scratchFolder();
    const faults: string[] = [];
    let server: TestServer;
    let hub: ConnectedClient;
    let browser: Browser;
    let page: Page;

    before(async function () {
      if (!isInstalled && !process.env.CI) return this.skip();
      mkdirSync(inFolder("downloads"));
      server = await serve("--seed", String(SEED));
      hub = await connect(server.url);
      browser = await launch(inFolder("downloads"));
      page = await browser.newPage();
      page.setDefaultTimeout(PATIENCE_MS);
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("pageerror", (error) => faults.push(String(error)));
      await page.setViewport({ ...DESKTOP.viewport, deviceScaleFactor: 0.5 });
      for (const script of [SPEAKER_PROBE, WIRE]) await page.evaluateOnNewDocument(script);
    });
    after(async () => {
      hub?.close();
      await Promise.all([browser?.close(), server?.stop()]);
    });

    async function until(test: (game: Snapshot) => unknown) {
      await eventually(() => test(hub.snapshot), String(test));
      await page.evaluate(CATCH_UP);
    }

    const see = (text: string) => page.waitForSelector(`::-p-text(${text})`, { visible: true });

    async function press(label: string) {
      // Two presses in a row must not be taken for one double click.
      await page.mouse.move(0, 0);
      const hasLabel = `starts-with(normalize-space(), "${label}") or @aria-label = "${label}"`;
      await page.locator(`xpath/(//button[${hasLabel}])[last()]`).click();
    }

    async function hover(place: Point) {
      const pose = await page.$eval("#map", (map) => map.getAttribute("data-camera")!);
      const [x, y, zoom] = pose.split(" ").map(Number);
      const { width, height } = DESKTOP.viewport;
      await page.mouse.move(
        Math.round(width / 2 + (place.x - x) * zoom),
        Math.round(height / 2 + (place.y - y) * zoom),
      );
    }

    async function followGuide() {
      const { guidance } = hub.snapshot;
      const far = (guidance.params?.points as Point[] | undefined)?.[2];
      await see(guidance.title);
      await press("Show me");
      await page.waitForSelector(`#map[data-mode=${guidance.mapMode}]`);
      await hover(guidance.focus);
      await page.mouse.down();
      if (far) await hover(cell(far.x, far.y));
      await page.mouse.up();
      await until((game) => game.guidance !== guidance);
    }

    /** How many colours the map shows, to 4 bits a channel. A map that has not been drawn has one. */
    async function colorsOnMap() {
      const clip = { x: 412, y: 188, width: 200, height: 200 };
      const picture = await page.screenshot({ clip, encoding: "base64", captureBeyondViewport: false });
      return page.evaluate(`(async () => {
        const image = Object.assign(new Image(), { src: "data:image/png;base64,${picture}" });
        await image.decode();
        const context = new OffscreenCanvas(200, 200).getContext("2d");
        context.drawImage(image, 0, 0);
        const pixels = new Uint32Array(context.getImageData(0, 0, 200, 200).data.buffer);
        return new Set(pixels.map((pixel) => pixel & 0xf0f0f0)).size;
      })()`) as Promise<number>;
    }

    it("starts, builds, fights, saves and loads, with the map drawn", async () => {
      await page.goto(server.url);
      await page.locator("nav[aria-label='Title screen'] button.primary").click();
      await see(hub.snapshot.guidance.title);
      await eventually(async () => (await colorsOnMap()) > 50);

      while (hub.snapshot.guidance.commandId !== "wave.start_next") await followGuide();
      const { wallPieces, buildings } = hub.snapshot;
      assert.ok(wallPieces.some(({ kind }) => kind === "gate") && buildings.length > 0);

      await press("Speed 16×");
      await press("Start wave 1");
      await see("Wave 1 cleared");
      await press("Close the banner");

      // A save holds the tick, which goes on between waves.
      await press("Pause");
      await until(({ run }) => run.speed === 0);
      const saved = await mustCall(hub, "save.export");
      await press("Menu");
      await press("Download a save");
      const file = inFolder("downloads", `endgate-seed-${SEED}-wave-2.json`);
      // Firefox holds the name with an empty file until the download is whole.
      await eventually(() => statSync(file, { throwIfNoEntry: false })?.size);
      assert.deepEqual(JSON.parse(readFileSync(file, "utf8")), saved);

      await mustCall(hub, "run.start", { seed: SEED + 1 });
      await page.evaluate(CATCH_UP);
      await press("Menu");
      await (await page.waitForSelector("input[type=file]"))!.uploadFile(file);
      await see("The run you are playing");
      await press("Load");
      await see("The save is loaded.");
      await until(({ run }) => run.seed === SEED);
      assert.deepEqual({ ...(await mustCall(hub, "save.export")), tick: saved.tick }, saved);
      await eventually(async () => (await page.evaluate("speakers()")) !== "unopened");
      assert.deepEqual(faults, []);
    });

    // Firefox plays nothing without a sound card, so what it would play is rendered offline.
    it("renders the sound of a fight", async () => {
      await page.goto("about:blank");
      const render = await offlineRenderer(page);
      const horde = { count: 50_000, pan: 1, nearness: 1 };
      const soundscape = { mood: "boss", danger: 1, horde, burning: horde, paused: false } as const;
      const sound = await render([{ seconds: 0, soundscape, cues: [{ cue: "blast", pan: 1, gain: 1 }] }], 3);
      assert.ok(sound.slice(0.25).quietest(0.25) > -30 && sound.peak < 0 && sound.balance > 3);
    });
  });
}
