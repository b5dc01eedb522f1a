import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import type { Browser, Page } from "playwright-core";
import { RULES_VERSION } from "../../host/index.ts";
import { createSiege } from "../../host/tools/siege/siege.ts";
import { findChromium, launchChromium, NO_CHROMIUM } from "../../scripts/screenshot/chromium.ts";
import { endgateJson } from "../server/cli/endgate.ts";
import { serve, type TestServer } from "../server/serve.ts";
import { PHONE } from "../ui/shell.ts";

describe("the lab", function () {
  this.timeout(180_000);
  let browser: Browser;
  let server: TestServer;
  let page: Page;
  let faults: string[];
  const press = (name: string) => page.getByRole("button", { name, exact: true }).tap();
  /** The sizes of `compare` are all chosen at first. */
  async function chooseOnly(size: string) {
    for (const other of ["1,000", "10,000", "100,000"]) if (other !== size) await press(other);
  }
  async function downloaded(format: string) {
    const [file] = await Promise.all([page.waitForEvent("download"), press(format)]);
    return readFileSync(await file.path(), "utf8");
  }
  const statusShows = (text: string) => page.getByRole("status").getByText(text).waitFor();

  before(async function () {
    if (!findChromium() && !process.env.CI) {
      console.log(`Skipping the lab's tests. ${NO_CHROMIUM}`);
      this.skip();
    }
    [browser, server] = await Promise.all([launchChromium(), serve()]);
  });
  beforeEach(async () => {
    faults = [];
    page = await (await browser.newContext(PHONE)).newPage();
    page.setDefaultTimeout(150_000);
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(String(error)));
    const ownAddresses = [new URL(".", server.url).href, `blob:${new URL(server.url).origin}/`];
    page.on(
      "request",
      (request) => ownAddresses.some((it) => request.url().startsWith(it)) || faults.push(request.url()),
    );
    await page.addInitScript(`Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 })`);
    await page.goto(new URL("lab", server.url).href);
  });
  afterEach(() => page?.context().close());
  after(() => Promise.all([browser?.close(), server?.stop()]));

  it("races the engines on a phone, to the same state as Node reaches", async () => {
    const chart = () => page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    await chooseOnly("1,000");
    const blank = await chart();
    await press("Start the race");
    const siege = await createSiege({ bodies: 1000 });
    for (let tick = 0; tick < 200; tick++) siege.tick();

    const result = page.getByRole("region", { name: "1,000 goblins" });
    await result.getByText("All the figures").tap();
    await result.getByRole("cell").first().waitFor();
    assert.match(await result.innerText(), /\d\.\d\d times the speed of JavaScript.*the very same state/s);
    assert.equal(await result.getByRole("cell", { name: siege.hash().slice(0, 8) }).count(), 4);
    assert.notEqual(await chart(), blank);
    assert.deepEqual(await page.evaluate("[crossOriginIsolated, document.documentElement.scrollWidth]"), [
      true,
      390,
    ]);
    assert.deepEqual(faults, []);
    assert.deepEqual((await new AxeBuilder({ page }).analyze()).violations, []);

    const shapeOf = (value) =>
      typeof value === "object" && !Array.isArray(value)
        ? Object.entries(value ?? {}).map(([key, field]) => [key, key === "tickMs" || shapeOf(field)])
        : typeof value;
    const lab = JSON.parse(await downloaded("JSON"));
    const command = await endgateJson(
      ..."compare --bodies 10 --ticks 9 --runs 2 --tick-threads 3".split(" "),
    );
    assert.deepEqual([lab, lab.sizes[0]].map(shapeOf), [command, command.sizes[0]].map(shapeOf));
    assert.deepEqual([lab.version, lab.rules], [command.version, RULES_VERSION]);
    // So small a horde stays on one of the three threads.
    assert.equal(lab.tickThreads, 3);
    assert.match(await downloaded("CSV"), /^bodies,engine,.*\r\n1000,wasm-threads,1,/);
  });

  it("times whole runs on a clock that moves a millisecond at a time", async () => {
    await page.context().route(/assets\/worker-/, async (route) => {
      const response = await route.fetch();
      const coarsen =
        "{ const now = performance.now.bind(performance); performance.now = () => Math.floor(now()); }";
      await route.fulfill({ response, body: `${coarsen}\n${await response.text()}` });
    });
    await chooseOnly("1,000");
    await press("1 thread");
    await press("Start the race");
    const { clockStepMs, sizes } = JSON.parse(await downloaded("JSON"));
    assert.deepEqual([clockStepMs, sizes[0].engines["wasm-simd"].tickMs], [1, null]);
    assert.ok(sizes[0].speedup.estimate > 0);
    assert.doesNotMatch(await page.locator("main").textContent(), /NaN|∞|Infinity/);
  });

  it("shows figures while it runs, and ends its worker when stopped", async () => {
    await chooseOnly("100,000");
    const [worker] = await Promise.all([page.waitForEvent("worker"), press("Start the race")]);
    await statusShows("Racing with 100,000");
    while (page.workers().length < 3) await page.waitForEvent("worker");
    assert.match(
      await page.locator("dl").innerText(),
      /3 threads\s+\d.*Wasm SIMD\s+\d.*Wasm\s+\d.*JavaScript\s+\d/s,
    );
    await Promise.all([worker.waitForEvent("close"), press("Stop")]);
    await statusShows("Stopped");
    assert.deepEqual(faults, []);
  });

  it("says why it has no threads behind a proxy that drops the headers, and races without", async () => {
    await page.route(page.url(), async (route) => {
      const response = await route.fetch();
      const { "cross-origin-opener-policy": dropped, ...headers } = response.headers();
      assert.ok(dropped);
      await route.fulfill({ response, headers });
    });
    await page.reload();
    await page.getByText(/one thread.*perhaps through a proxy/).waitFor();
    assert.equal(await page.getByRole("group", { name: "Threads for a tick" }).count(), 0);
    await chooseOnly("1,000");
    await press("Start the race");
    await statusShows("Finished");
  });

  it("says so if its worker cannot be loaded", async () => {
    await page.context().route(/worker/, (route) => route.abort());
    await press("Start the race");
    await statusShows("could not start");
  });
});

describe("the bundles", () => {
  it("hold the core in the lab's alone", () => {
    const holdsCore = (folder: string) => {
      const path = join(import.meta.dirname, "../../dist/ui", folder);
      // Every Wasm module begins so in base 64.
      return readdirSync(path).some((file) => readFileSync(join(path, file)).includes("AGFzbQEAAAA"));
    };
    assert.deepEqual([holdsCore("assets"), holdsCore("lab/assets")], [false, true]);
  });
});
