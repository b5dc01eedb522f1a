import assert from "node:assert/strict";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { findChromium, NO_CHROMIUM } from "../../scripts/screenshot/chromium.ts";
import { SimulatedPlayer } from "../../scripts/screenshot/simulated-player.ts";
import { mustCall, editRun } from "../../scripts/screenshot/village.ts";
import { connect, type Snapshot } from "../../server/protocol/index.ts";
import { serve, type TestServer } from "../server/serve.ts";
import { BLANK_MAP } from "./gpu-probe.ts";
import { tabs } from "./tabs.ts";
import { CATCH_UP } from "./wire.ts";

export const SEED = 7;
/** WebGL may be drawn in software, so windows are coarse. Reduced motion spares it too, and makes the camera jump. */
const SPARING = { deviceScaleFactor: 0.5, reducedMotion: "reduce" } as const;
export const DESKTOP = { viewport: { width: 1024, height: 576 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const PATIENCE_MS = 60_000;

/**
 * A page on a real server, and a second client through which a test sees the game's state. Either may be ahead of the
 * other, until `settle` or `until` has brought them level.
 */
export class Shell {
  server!: TestServer;
  hub!: Awaited<ReturnType<typeof connect>>;
  page!: Page;
  player!: SimulatedPlayer;
  /** Console errors, uncaught exceptions and requests to another host. A test fails if it leaves any. */
  faults: string[] = [];
  private readonly unwatchers: (() => void)[] = [];

  /** Call it inside `describe`. Each test begins with a fresh run; `options` go to `endgate serve`. */
  constructor(options: () => string[] = () => []) {
    before(function () {
      if (findChromium() || process.env.CI) return;
      console.log(`Skipping the browser tests. ${NO_CHROMIUM}`);
      this.skip();
    });
    before(async () => {
      [this.server] = await Promise.all([serve("--seed", String(SEED), ...options()), tabs.start()]);
      this.hub = await connect(this.server.url);
    });
    beforeEach(async () => {
      this.faults = [];
      await mustCall(this.hub, "run.start", { seed: SEED });
      await mustCall(this.hub, "run.set_speed", { speed: 1 });
    });
    afterEach(async () => {
      for (const unwatch of this.unwatchers.splice(0)) unwatch();
      await tabs.clear();
    });
    after(async () => {
      this.hub?.close();
      await Promise.all([this.server?.stop(), tabs.stop()]);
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

  /** A first-time visitor's page, which has not gone anywhere yet. */
  async newPage(options: BrowserContextOptions = DESKTOP) {
    return this.watch(await tabs.fresh({ ...SPARING, ...options }));
  }

  /** The map stays blank, which is far quicker without a GPU, unless another script is given to run first. */
  async open(options: BrowserContextOptions = DESKTOP, initScript = BLANK_MAP) {
    this.watch(await tabs.warm({ ...SPARING, ...options }, initScript));
    await this.player.open(this.server.url);
    await this.settle();
    return { page: this.page, player: this.player };
  }

  /** The same by the link that the server prints, which opens on the title screen. */
  async openTitle(options: BrowserContextOptions = DESKTOP) {
    this.watch(await tabs.warm({ ...SPARING, ...options }, BLANK_MAP));
    await this.page.goto(this.server.url);
    await this.title.waitFor();
    await this.settle();
    return { page: this.page, player: this.player };
  }

  get title(): Locator {
    return this.page.getByRole("navigation", { name: "Title screen" });
  }

  private watch(page: Page): Page {
    [this.page, this.player] = [page, new SimulatedPlayer(page)];
    const check = (url: string) => {
      const { protocol, port, hostname } = new URL(url);
      const own = hostname === "127.0.0.1" && Number(port) === this.server.port;
      if (!own && !["data:", "blob:"].includes(protocol)) this.faults.push(`Requested ${url}`);
    };
    const on = ((event: "console", listener: () => void) => {
      this.unwatchers.push(() => page.off(event, listener));
      return page.on(event, listener);
    }) as Page["on"];
    page.setDefaultTimeout(PATIENCE_MS);
    on("console", (message) => {
      if (message.type() === "error" || /GL_INVALID|WebGL: INVALID/.test(message.text()))
        this.faults.push(message.text());
    });
    on("pageerror", (error) => this.faults.push(String(error.stack)));
    on("request", (request) => check(request.url()));
    on("websocket", (socket) => {
      check(socket.url());
      if (/key/.test(socket.url())) this.faults.push(`A key is in ${socket.url()}`);
    });
    return page;
  }

  /** With nobody to defend it, the village falls soon, however the content is tuned. */
  async downMainHero() {
    const { roster } = (await mustCall(this.hub, "save.export")) as unknown as { roster: object[] };
    await editRun(this.hub, { roster: roster.with(0, { ...roster[0], downed: true }) });
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  panel(name: string): Locator {
    return this.page.getByRole("region", { name, exact: true });
  }

  /** Resolves once the page has acted on all input and has its answers, and both clients show the game as it is. */
  async settle() {
    // A tap's click comes after the browser has reported the tap as done.
    await this.player.nextFrame();
    await this.page.evaluate(CATCH_UP);
    await this.page.evaluate("document.fonts.ready.then(() => {})");
    await Promise.all([this.player.nextFrame(), mustCall(this.hub, "state.live")]);
  }

  /** The methods that the page has called since it loaded, or since `forgetCalls`. */
  async calls(): Promise<string[]> {
    await this.settle();
    return this.page.evaluate("wire.calls");
  }

  async forgetCalls() {
    await this.settle();
    await this.page.evaluate("wire.calls = []");
  }

  /** The first snapshot that is seen to pass the test. By then the page has come at least as far. */
  async until(test: (game: Snapshot) => unknown): Promise<Snapshot> {
    let game!: Snapshot;
    await eventually(() => test((game = this.game)), String(test));
    await this.catchUp();
    return game;
  }

  /** Pauses a running game as soon as it passes the test, however busy the page is. */
  async pauseWhen(test: (game: Snapshot) => unknown) {
    await this.hub.until((game) => Boolean(test(game)));
    await mustCall(this.hub, "run.set_speed", { speed: 0 });
    await this.catchUp();
  }

  private async catchUp() {
    if (this.page?.isClosed() === false) await this.page.evaluate(CATCH_UP);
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
