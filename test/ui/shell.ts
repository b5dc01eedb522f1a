import assert from "node:assert/strict";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { findChromium, launchChromium, NO_CHROMIUM } from "../../scripts/screenshot/chromium.ts";
import { Player } from "../../scripts/screenshot/player.ts";
import { demand, editRun } from "../../scripts/screenshot/village.ts";
import { connect, type Snapshot } from "../../server/protocol/index.ts";
import { serve, type TestServer } from "../server/serve.ts";
import { BLANK_MAP } from "./gpu-probe.ts";

export const SEED = 7;
/** WebGL may be drawn in software, so windows are small and coarse. */
const COARSE = { deviceScaleFactor: 0.5 };
export const DESKTOP = { viewport: { width: 1024, height: 576 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const PATIENCE_MS = 60_000;

/** A page on a real server, and a second client through which a test sees the game's state. */
export class Shell {
  server!: TestServer;
  hub!: Awaited<ReturnType<typeof connect>>;
  page!: Page;
  player!: Player;
  /** Console errors, uncaught exceptions and requests to another host. A test fails if it leaves any. */
  faults: string[] = [];
  /** The methods that the page has called. */
  calls: string[] = [];
  private browser?: Browser;

  /** Call it inside `describe`. Each test begins with a fresh run; `options` go to `endgate serve`. */
  constructor(options: () => string[] = () => []) {
    before(function () {
      if (findChromium() || process.env.CI) return;
      console.log(`Skipping the browser tests. ${NO_CHROMIUM}`);
      this.skip();
    });
    before(async () => {
      this.browser = await launchChromium();
      this.server = await serve("--seed", String(SEED), ...options());
      this.hub = await connect(this.server.url);
    });
    beforeEach(async () => {
      [this.faults, this.calls] = [[], []];
      await demand(this.hub, "run.start", { seed: SEED });
      await demand(this.hub, "run.set_speed", { speed: 1 });
    });
    afterEach(async () => {
      for (const context of this.browser?.contexts() ?? []) await context.close();
    });
    after(async () => {
      this.hub?.close();
      await Promise.all([this.browser?.close(), this.server?.stop()]);
    });
  }

  get game(): Snapshot {
    return this.hub.snapshot;
  }

  /** Like mocha's `it`, and it also asserts that the page made no fault. */
  it(title: string, test: () => Promise<void>) {
    it(title, async () => {
      await test();
      assert.deepEqual(this.faults, []);
    }).timeout(5 * PATIENCE_MS);
  }

  /** A page that has not gone anywhere yet. Reduced motion spares the renderer, and makes the camera jump. */
  async newPage(options: BrowserContextOptions = DESKTOP) {
    this.page = await this.browser!.newPage({ reducedMotion: "reduce", ...COARSE, ...options });
    this.player = new Player(this.page);
    const watch = (url: string) => {
      const { protocol, port, hostname } = new URL(url);
      const own = hostname === "127.0.0.1" && Number(port) === this.server.port;
      if (!own && !["data:", "blob:"].includes(protocol)) this.faults.push(`Requested ${url}`);
    };
    this.page.setDefaultTimeout(PATIENCE_MS);
    this.page.on("console", (message) => {
      if (message.type() === "error" || /GL_INVALID|WebGL: INVALID/.test(message.text()))
        this.faults.push(message.text());
    });
    this.page.on("pageerror", (error) => this.faults.push(String(error.stack)));
    this.page.on("request", (request) => watch(request.url()));
    this.page.on("websocket", (socket) => {
      watch(socket.url());
      socket.on("framesent", ({ payload }) => this.calls.push(JSON.parse(String(payload)).method));
    });
    return this.page;
  }

  /** The map stays blank, which is far quicker without a GPU, unless another script is given to run first. */
  async open(options?: BrowserContextOptions, initScript = BLANK_MAP) {
    await this.newPage(options);
    await this.page.addInitScript(initScript);
    await this.player.open(this.server.url);
    return { page: this.page, player: this.player };
  }

  /** With nobody to defend it, the village falls soon, however the content is tuned. */
  async downMainHero() {
    const { roster } = (await demand(this.hub, "save.export")) as unknown as { roster: object[] };
    await editRun(this.hub, { roster: roster.with(0, { ...roster[0], downed: true }) });
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  panel(name: string): Locator {
    return this.page.getByRole("region", { name, exact: true });
  }

  async until(test: (game: Snapshot) => unknown): Promise<Snapshot> {
    await eventually(() => test(this.game), String(test));
    return this.game;
  }
}

/** Waits for a state, however long a loaded machine takes to reach it. */
export async function eventually(test: () => unknown, what = String(test)): Promise<void> {
  const deadline = Date.now() + 2 * PATIENCE_MS;
  while (!(await test())) {
    assert.ok(Date.now() < deadline, `Never became true: ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 15));
  }
}

/** The middle of a cell. */
export const cell = (x: number, y: number) => ({ x: x + 0.5, y: y + 0.5 });
