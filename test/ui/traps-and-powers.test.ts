import assert from "node:assert/strict";
import { editRun, mustCall } from "../../scripts/screenshot/village.ts";
import type { Point } from "../../server/protocol/index.ts";
import { commandsOf } from "./presses.ts";
import { cell, PHONE, Shell } from "./shell.ts";

describe("traps and powers in the shell", () => {
  const shell = new Shell();
  beforeEach(() => editRun(shell.hub, { energy: 5000 }));

  const laid = (kind: string) => shell.game.traps.filter((trap) => trap.kind === kind);
  const callout = (text: string) => shell.page.locator(".callout").getByText(text).waitFor();
  const powerButton = () => shell.button(/^Warden: aim War horn/);
  const toolIsDown = () => shell.page.locator("#map[data-mode=select]").waitFor();
  const hornIsAt = async ({ x, y }: Point) => {
    const { areas } = await shell.until(({ areas }) => areas.length > 0);
    assert.deepEqual(
      [areas[0].kind, Math.round(areas[0].x - x) + 0, Math.round(areas[0].y - y) + 0],
      ["lure", 0, 0],
    );
    await toolIsDown();
  };
  const startPausedWave = async () => {
    await mustCall(shell.hub, "run.set_speed", { speed: 0 });
    await mustCall(shell.hub, "wave.start_next");
    await powerButton().waitFor();
    await shell.forgetCalls();
  };

  shell.it("are laid, salvaged and aimed by mouse", async () => {
    const { page, player } = await shell.open();
    await shell.button("Traps").click();
    await shell.button(/^Oil/).click();
    await player.drag(cell(790, 430), cell(799, 430), { release: false });
    await callout("10 traps");
    await callout(String(10 * shell.game.catalog.traps.find(({ kind }) => kind === "oil").price));
    await page.mouse.up();
    await player.click(cell(815, 430));
    await shell.until(() => laid("oil").length === 11);

    await shell.button("Done").click();
    await player.click(cell(795, 430));
    await shell
      .panel("Oil")
      .getByText(/^\d+ of \d+ charges/)
      .waitFor();
    await shell.button(/^Salvage whole patch/).click();
    await shell.until(() => laid("oil").length === 1);

    await startPausedWave();
    await powerButton().click();
    const { x, y, power } = shell.game.characters[0];
    await player.hover({ x: x + power.rangeMeters + 3, y: y - 20 });
    await callout("That is too far from Warden.");
    await player.click(cell(820, 430));
    await hornIsAt(cell(820, 430));
    await shell.button(/^Warden: aim War horn, ready in \d+ s/).waitFor();
    assert.deepEqual(await commandsOf(shell), ["character.power"]);
  });

  shell.it("are laid and aimed by touch, and only once confirmed", async () => {
    const { page, player } = await shell.open(PHONE);
    const confirm = page.getByRole("button", { name: /^Confirm/, disabled: false });
    await shell.button("Hide the guide").tap();
    await shell.button("Traps").tap();
    await player.swipe([cell(790, 430), cell(809, 430)]);
    await confirm.waitFor();
    assert.deepEqual(await commandsOf(shell), []);
    await confirm.tap();
    await shell.until(() => laid("tar").length === 20);
    await shell.button(/^Powder keg/).tap();
    await player.tap(cell(800, 420));
    await confirm.tap();
    await shell.until(() => laid("keg").length === 1);

    // The toolbar has no room for Gate beside Traps.
    await shell.button("Wall").tap();
    await shell.button("Gate").tap();
    await page.locator("#map[data-mode=gate]").waitFor();

    await startPausedWave();
    const before = await powerButton().boundingBox();
    await powerButton().tap();
    await player.tap(cell(810, 440));
    await confirm.waitFor();
    assert.deepEqual([await commandsOf(shell), await powerButton().boundingBox()], [[], before]);
    await confirm.tap();
    await hornIsAt(cell(810, 440));
  });

  shell.it("are laid and aimed by keyboard", async () => {
    await mustCall(shell.hub, "character.unlock", { characterId: "archer" });
    const { page } = await shell.open();
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await press("c");
    await page.getByText("Powers are used during a wave.").waitFor();
    await press("x", "x", "Shift+ArrowUp", "Enter", "Shift+ArrowRight", "Enter");
    await shell.until(() => laid("spikes").length === 9);

    await startPausedWave();
    await press("c", "c");
    await callout("Long shot");
    await press("Digit1", "ArrowUp", "Enter");
    await hornIsAt(cell(808, 441));
    await press("c");
    await callout("War horn is not ready yet.");
    await press("Escape");
    await toolIsDown();
    assert.deepEqual(await commandsOf(shell), ["character.power"]);
  });
});
