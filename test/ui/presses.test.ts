import assert from "node:assert/strict";
import { editRun, mustCall } from "../../scripts/screenshot/village.ts";
import { FixedPointer, SLOW_MS } from "./fixed-pointer.ts";
import { BLANK_MAP } from "./gpu-probe.ts";
import { batter, commandsOf, pressOften, WALL } from "./presses.ts";
import { cell, DESKTOP, Shell } from "./shell.ts";

const ON_A_MAC = `Object.defineProperty(navigator, "platform", { value: "MacIntel" });`;

// test/slow/controls.check.ts presses every control that sends a command, in every layout.
describe("one press in the shell", () => {
  const shell = new Shell();
  const open = (script = "") => shell.open(DESKTOP, `${BLANK_MAP}; ${script}`);
  const doubleClick = async (name: string | RegExp) =>
    pressOften(shell, await FixedPointer.on(shell.button(name)), 2);

  shell.it("is all that a double click or a held Enter makes, and a drag can be called off", async () => {
    await batter(shell);
    const { page, player } = await open();
    assert.deepEqual(await doubleClick(/^Send scouts/), ["scouting.upgrade"]);
    await shell.button(/^Send scouts/).focus();
    for (let repeat = 0; repeat < 2; repeat++) await page.keyboard.down("Enter").then(() => shell.settle());
    await page.keyboard.up("Enter");
    assert.deepEqual(await commandsOf(shell), ["scouting.upgrade", "scouting.upgrade"]);

    await shell.forgetCalls();
    await shell.button(/^Send scouts/).evaluate((button: HTMLElement) => [button.click(), button.click()]);
    assert.deepEqual(
      await commandsOf(shell),
      ["scouting.upgrade"],
      "A press counted before the last was answered.",
    );

    await shell.button("Gate").click();
    const onWall = await FixedPointer.at(page, await player.pixelOf(WALL));
    assert.deepEqual(await pressOften(shell, onWall, 2), ["building.wall_gate.toggle"]);
    await player.hover({ ...WALL, x: WALL.x + 0.3 });
    await page.locator(".callout").getByText("Remove this gate").waitFor();
    await onWall.press(SLOW_MS);
    await page.getByText("The gate is removed.").waitFor();

    await shell.button("Wall").click();
    await shell.forgetCalls();
    for (const callOff of [
      () => page.mouse.down({ button: "right" }).then(() => page.mouse.up({ button: "right" })),
      () => page.keyboard.press("Escape"),
    ]) {
      await player.drag(cell(780, 430), cell(800, 430), { release: false });
      await callOff();
      await player.hover(cell(805, 430));
      await page.mouse.up();
    }
    assert.deepEqual(await commandsOf(shell), []);
    assert.equal(await page.locator("#map").getAttribute("data-mode"), "wall");

    await doubleClick("Menu");
    assert.equal(await page.getByRole("dialog").count(), 1);
    await doubleClick("New run");
    assert.equal(await page.getByRole("dialog").count(), 1);
    await page.getByLabel("Seed", { exact: true }).fill("99");
    await page.keyboard.press("Enter");
    await shell.button("Start the new run").click();
    await shell.until(({ run }) => run.seed === 99);
  });

  shell.it("is answered truly for a downed hero, who can be revived in mid-wave", async () => {
    const { hub } = shell;
    await editRun(hub, { energy: 5000 });
    const [warden, second] = shell.game.characters;
    await mustCall(hub, "character.unlock", { characterId: second.characterId });
    await shell.downMainHero();
    await mustCall(hub, "run.set_speed", { speed: 0 });
    await mustCall(hub, "wave.start_next", { waveSize: 1000 });
    await mustCall(hub, "wave.abandon_drill");
    const { page, player } = await open();
    assert.equal(await shell.panel("Outcome").count(), 0, "An old banner has come back.");

    await page.keyboard.press("Shift+Digit2");
    await player.click({ x: 830, y: 440 }, "right");
    await page.locator(".callout").getByText(`Only ${second.name} goes. ${warden.name} is down`).waitFor();

    await mustCall(hub, "wave.start_next");
    await shell.settle();
    await shell
      .panel("The Endgate")
      .getByRole("button", { name: /^Revive/ })
      .waitFor();
    await shell.button(`${warden.name}, down`).click();
    await shell
      .panel("Heroes")
      .getByRole("button", { name: /^Revive/ })
      .click();
    await shell.until(({ run, characters }) => run.phase === "combat" && !characters[0].downed);
  });

  shell.it("means the same on a Mac, and on Russian and French keyboards", async () => {
    const { page, player } = await open(ON_A_MAC);
    const press = (code: string, key: string, held = {}) =>
      page.dispatchEvent("#map", "keydown", { code, key, ...held });
    await page.keyboard.down("Control");
    await player.click({ x: 830, y: 440 });
    await page.keyboard.up("Control");
    await press("KeyZ", "я", { metaKey: true });
    await press("Comma", ".", { shiftKey: true });
    await press("KeyF", "а");
    assert.deepEqual(await commandsOf(shell), [
      "character.move_to",
      shell.game.actions.undo.method,
      "run.set_speed",
    ]);
    assert.equal(await page.locator("#map").getAttribute("data-mode"), "wall");

    await press("KeyW", "z");
    await press("KeyA", "q");
    await press("KeyM", "?", { shiftKey: true });
    const list = await page.getByRole("dialog", { name: "Controls" }).innerText();
    assert.match(list, /Z\s+Q\s+S\s+D\s+Pan/);
    assert.match(list, /⌘Z\s+Undo/);
    assert.doesNotMatch(list, /Ctrl/);
  });
});
