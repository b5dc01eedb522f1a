import assert from "node:assert/strict";
import { editRun } from "../../scripts/screenshot/village.ts";
import type { Point } from "../../server/protocol/index.ts";
import { cell, eventually, PHONE, Shell } from "./shell.ts";

const QUERIES = ["room.join", "state.live", "map.terrain", "view.set", "plan.preview"];

describe("the shell, without a mouse", () => {
  const shell = new Shell();
  const commandsSent = async () => (await shell.calls()).filter((method) => !QUERIES.includes(method));
  const postIsNear = ({ x, y }: Point) => {
    const { post } = shell.game.characters[0]!;
    return Math.hypot(post.x - x, post.y - y) < 1.5;
  };
  const zoneOnOffer = () =>
    shell.game.zones.find(({ state, zoneX }) => state === "purchasable" && zoneX === 0)!;
  beforeEach(() => editRun(shell.hub, { energy: 5000 }));
  const owns = (zoneId: string) =>
    shell.game.zones.some((zone) => zone.zoneId === zoneId && zone.state === "owned_buildable");

  shell.it("builds a wall and a tower, buys a zone and gives an order by touch", async () => {
    const { page, player } = await shell.open(PHONE);
    await shell.button("Hide the guide").tap();
    await shell.button("Wall").tap();
    await player.swipe([cell(785, 435), cell(814, 435)]);
    const confirm = page.getByRole("button", { name: /^Confirm/ });
    await confirm.getByText(String(30 * shell.game.catalog.wallTiers[0]!.price)).waitFor();
    assert.deepEqual(await commandsSent(), []);
    await confirm.tap();
    await shell.until((game) => game.wallPieces.length === 30);

    await shell.button("Tower").tap();
    await player.tap(cell(790, 437));
    await confirm.tap();
    await shell.until(({ buildings }) => buildings[0]?.y === 435);

    const zone = zoneOnOffer();
    await shell.button("Land").tap();
    await shell.settle();
    for (const { x, y, zoneId } of shell.game.zones.filter(({ state }) => state === "purchasable")) {
      const pixel = await player.pixelOf({ x: x + 16, y: y + 16 });
      const isInReach = await page.evaluate(
        ({ x, y }) => !!document.elementFromPoint(x, y)?.closest("#map"),
        pixel,
      );
      assert.ok(isInReach, `A panel covers ${zoneId}.`);
    }
    await shell.forgetCalls();
    await player.tap({ x: zone.x + 16, y: zone.y + 16 });
    await confirm.getByText(String(zone.price)).waitFor();
    assert.deepEqual(await commandsSent(), []);
    await confirm.tap();
    await shell.until(() => owns(zone.zoneId));

    await shell.button("Move").tap();
    await player.tap({ x: 820, y: 470 });
    await shell.until(() => postIsNear({ x: 820, y: 470 }));
  });

  shell.it("sends no command for a pan or a pinch, whatever the tool", async () => {
    const { player } = await shell.open(PHONE);
    for (const tool of ["Move", "Wall", "Land"]) {
      await shell.button(tool).tap();
      await shell.settle();
      const { x, y, zoom } = await player.camera();
      const off = (pixels: number) => ({ x: x + pixels / zoom, y });
      await player.swipe([off(-40), off(-50)], [off(40), off(70)]);
      await eventually(async () => Math.abs((await player.camera()).zoom / zoom - 1.5) < 0.05);
      if (tool === "Wall") continue;
      const from = await player.camera();
      await player.swipe([from, { x: from.x + 60 / from.zoom, y: from.y }]);
      await eventually(async () => Math.abs((from.x - (await player.camera()).x) * from.zoom - 60) < 2);
    }
    await shell.button("Pause").tap();
    await shell.until(({ run }) => run.speed === 0);
    assert.deepEqual(await commandsSent(), ["run.set_speed"]);
  });

  shell.it("upgrades the village, builds a wall, buys a zone and gives an order by keyboard", async () => {
    const { page } = await shell.open();
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    // Tab reaches the panels, where Space presses a button and does not pause.
    await press("u");
    await shell.panel("Village upgrades").waitFor();
    await press("Tab", "Tab", "Space");
    await shell.until((game) => game.villageUpgrades[0]!.level === 1);
    assert.deepEqual(await commandsSent(), ["village.upgrade.purchase"]);

    await press("f", "f", "Shift+ArrowUp", "Enter", "Shift+ArrowRight", "ArrowRight", "Enter");
    await shell.until((game) => game.wallPieces.length === 10);
    assert.ok(shell.game.wallPieces.every(({ x, y }) => y === 442 && x >= 800 && x <= 809));
    await press("Control+z");
    await shell.until((game) => game.wallPieces.length === 0);

    await press("m", "ArrowUp", "Enter");
    await shell.until(() => postIsNear(cell(809, 441)));

    const { zoneId, zoneY } = zoneOnOffer();
    const toward = zoneY < 0 ? "ArrowUp" : "ArrowDown";
    await press("l", toward, toward, "Enter");
    await shell.until(() => owns(zoneId));
    await press("Escape");
    await page.locator("#map[data-mode=select]").waitFor();

    // On AZERTY and Dvorak keyboards, keys that pan bear the letters of other shortcuts.
    await shell.forgetCalls();
    await page.dispatchEvent("#map", "keydown", { code: "KeyA", key: "q" });
    await page.dispatchEvent("#map", "keydown", { code: "KeyW", key: "," });
    await press("Space");
    await page.getByText("Paused.").waitFor();
    assert.deepEqual(await commandsSent(), ["run.set_speed"]);
    await press("n", ".");
    await shell.until(({ run }) => run.phase === "combat" && run.speed === 1);
    // Both presses come before the server has answered the first.
    await page.evaluate(() => {
      for (const key of "..")
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    });
    await shell.until(({ run }) => run.speed === 4);
    await press("?");
    await page.getByRole("dialog", { name: "Controls" }).waitFor();
  });
});
