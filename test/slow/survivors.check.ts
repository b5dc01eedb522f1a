import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import express from "express";
import { launchChromium } from "../../scripts/screenshot/chromium.ts";

const ROOT = join(import.meta.dirname, "../..");
const NEAR_PLAYER = "core.bodies({ x: player.x, y: player.y, radiusMeters: 12 })";
const distancesOf = (bodies) =>
  `(({ id, x, y }) => Object.fromEntries(Array.from(id, (it, i) => [it, Math.hypot(x[i] - player.x, y[i] - player.y)])))(${bodies})`;

describe("the survivors example", () => {
  it("is one page of under 300 lines, which imports only the public entry", () => {
    const source = readFileSync(join(ROOT, "examples/survivors/index.html"), "utf8");
    assert.ok(source.split("\n").length < 300);
    assert.deepEqual(source.match(/(?<=\bimport\b.*)"[^"]+"/g), ['"endgate/core"']);
  });

  it("has 50,000 bodies chase a player, who walks, shoots, throws them back, grows and falls", async () => {
    const server = express().use(express.static(ROOT)).listen(0, "127.0.0.1");
    await once(server, "listening");
    const browser = await launchChromium();
    try {
      const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
      const errors = [];
      page.on("pageerror", (error) => errors.push(error));
      // The game draws only the frames that the test gives it, so no step depends on the machine's speed.
      await page.addInitScript("window.requestAnimationFrame = (draw) => (window.nextFrame = draw)");
      await page.goto(`http://127.0.0.1:${server.address().port}/examples/survivors/`);
      const read = (expression) => page.evaluate<number>(expression);
      const playUntil = (condition) =>
        page.evaluate(`(async () => {
          for (const first = core.census().tick; !(${condition}); await null) {
            if (document.querySelector("dialog").open) return;
            nextFrame((window.nowMs = (window.nowMs ?? 0) + 50));
          }
        })()`);
      const play = (ticks) => playUntil(`core.census().tick === first + ${ticks}`);

      await page.getByRole("button", { name: "Face the horde" }).click();
      const start = await read("player.x");
      await page.keyboard.down("KeyD");
      await play(20);
      await page.keyboard.up("KeyD");
      assert.ok(Math.abs((await read("player.x")) - start - 9) < 0.01);
      assert.equal(await page.getByLabel("Horde").textContent(), "50,000");

      await playUntil("player.lantern");
      assert.ok((await read("core.defenderTally(0).kills")) >= 300);
      await page.evaluate("Object.assign(player, player.lantern)");
      await play(1);
      assert.equal(await page.getByRole("heading").textContent(), "Level 2");
      await page.getByRole("button", { name: "Another beam" }).click();
      assert.equal(await read("player.beams"), 2);

      await playUntil(`${NEAR_PLAYER}.count > 200`);
      const before = await page.evaluate<Record<number, number>>(
        distancesOf(`(window.crowd = ${NEAR_PLAYER})`),
      );
      assert.ok(Object.keys(before).length > 200, "the horde has come to where the player went");
      await page.keyboard.press("Space");
      await play(10);
      const after = await page.evaluate<Record<number, number>>(distancesOf("core.bodies(crowd.id)"));
      const thrown = Object.entries(after).filter(([id, meters]) => meters > before[id] + 5);
      assert.ok(thrown.length > Object.keys(before).length / 2, `${thrown.length} were thrown back`);
      assert.equal(await page.getByRole("button", { name: "Shockwave" }).isDisabled(), true);

      await page.evaluate("core.setHp(0, 1), (player.level = 99)");
      await playUntil("false");
      assert.equal(await page.getByRole("heading").textContent(), "The horde has you");
      assert.equal(await page.getByLabel("Horde").textContent(), "50,000");
      assert.deepEqual(errors, []);
    } finally {
      await browser.close();
      server.close();
    }
  });
});
