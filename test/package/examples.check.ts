// Run by `npm run test:package`, which needs the package registries and Python.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import express from "express";
import { launchChromium } from "../../scripts/screenshot/chromium.ts";
import { serve } from "../server/serve.ts";
import { ROOT, run, scratchFolder } from "./commands.ts";

describe("the examples", () => {
  const scratch = scratchFolder();
  let summary;

  before(async () => {
    summary = await run(ROOT, "node", "examples/javascript/siege.js");
    assert.match(summary, /^[1-9]\d+ alive, [1-9]\d+ killed, hash [0-9a-f]{16}$/);
  });

  it("give one hash under Node, Deno and Bun", async () => {
    await run(scratch.path, "npm", "install", "--prefix", ".", "deno@2", "bun@1");
    const bin = (name) => join(scratch.path, "node_modules/.bin", name);
    assert.equal(await run(ROOT, bin("deno"), "run", "--no-lock", "examples/javascript/siege.js"), summary);
    assert.equal(await run(ROOT, bin("bun"), "examples/javascript/siege.js"), summary);
  });

  it("give it on wasmtime from Python, with a picture of every goblin", async () => {
    const picture = join(scratch.path, "siege.svg");
    await run(scratch.path, "python3", "-m", "venv", "python");
    await run(scratch.path, "python/bin/pip", "install", "wasmtime");
    assert.equal(
      await run(ROOT, join(scratch.path, "python/bin/python"), "examples/python/siege.py", "dist", picture),
      summary,
    );
    assert.equal((await readFile(picture, "utf8")).match(/h0\.4v/g).length, parseInt(summary));
  });

  it("give it in a plain web page", async () => {
    const server = express().use(express.static(ROOT)).listen(0, "127.0.0.1");
    await once(server, "listening");
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      await page.goto(`http://127.0.0.1:${server.address().port}/examples/web/`);
      assert.equal(await page.locator("output:not(:empty)").textContent({ timeout: 100_000 }), summary);
    } finally {
      await browser.close();
      server.close();
    }
  });

  it("clear three waves over the hub", async () => {
    const server = await serve("--seed", "7");
    try {
      assert.match(
        await run(ROOT, "node", "examples/bot/follow-the-guide.js", server.url),
        /Cleared 3 waves/,
      );
    } finally {
      await server.stop();
    }
  });
});
