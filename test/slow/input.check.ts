import assert from "node:assert/strict";
import { editRun, mustCall } from "../../scripts/screenshot/village.ts";
import { BLANK_MAP } from "../ui/gpu-probe.ts";
import { batter, TOWER } from "../ui/presses.ts";
import { DESKTOP, eventually, PHONE, Shell } from "../ui/shell.ts";

describe("the player's controls", () => {
  const shell = new Shell();
  const mode = () => shell.page.locator("#map").getAttribute("data-mode");

  shell.it("take new keys, which the tips show and a reload keeps", async () => {
    const { page, player } = await shell.open();
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await press("?");
    await shell.button("Wall: F").click();
    await press("Enter");
    await page.getByText("That key cannot be used.").waitFor();
    await press("Escape");
    await page.getByText("Wall stays on F.").waitFor();
    await press("Enter", "t");
    await page.getByText("Wall is now on T. Tower is now on F.").waitFor();

    await player.open(page.url());
    await press("t");
    assert.equal(await mode(), "wall");
    assert.match((await shell.button("Tower").getAttribute("data-tip"))!, /\(F\)$/);
    await press("?");
    await shell.button("Reset the keys").click();
    await press("Escape", "t");
    assert.equal(await mode(), "tower");
  });

  shell.it("let a finger choose several heroes, and send them together", async () => {
    await editRun(shell.hub, { energy: 50_000 });
    const [first, second, third] = shell.game.characters;
    for (const { characterId } of [second, third])
      await mustCall(shell.hub, "character.unlock", { characterId });
    const staysAt = shell.game.characters[1].post;
    const { player } = await shell.open(PHONE);
    const chosen = async () => {
      await shell.settle();
      return shell
        .panel("Your heroes")
        .locator(".portrait[aria-pressed=true]")
        .evaluateAll((all) => all.map((it) => it.ariaLabel));
    };
    await shell.button("Group").tap();
    await shell.button(second.name).tap();
    assert.deepEqual(await chosen(), [first.name, third.name]);
    await shell.button("Move").tap();
    await player.tap({ x: 830, y: 450 });
    await shell.until(({ characters }) => [0, 2].every((rank) => characters[rank].post.x > 820));
    assert.deepEqual(shell.game.characters[1].post, staysAt);
    await shell.button("Group").tap();
    assert.deepEqual(await chosen(), [first.name]);
  });

  shell.it("keep the keyboard's focus where a salvaged tower stood", async () => {
    await batter(shell);
    const { page, player } = await shell.open();
    await player.click(TOWER);
    await player.hover({ x: 770, y: 430 });
    await shell.button(/^Salvage/).press("Enter");
    await page.locator("#map:focus").waitFor();
    await page.keyboard.press("Enter");
    await shell.button(/^Upgrade whole wall/).waitFor();
  });

  shell.it("offer a spectator no button that is dimmed or refused", async () => {
    const { hub } = shell;
    await batter(shell);
    await editRun(hub, { currentWave: 4 });
    const page = await shell.newPage(DESKTOP);
    await page.addInitScript(BLANK_MAP);
    await shell.player.open((await hub.call("room.links")).value.spectator);

    /** Presses each button of a screen, coming back to the screen before each. */
    async function pressAll(within: string, open: () => Promise<unknown>) {
      const buttons = page.locator(`${within} button:visible`);
      for (let index = 0, count = 1; index < count; index++) {
        await page.keyboard.press("Escape");
        await page.keyboard.press("Escape");
        await open();
        await shell.settle();
        count = await buttons.count();
        const name = await buttons.nth(index).evaluate((it) => it.ariaLabel ?? it.textContent);
        assert.ok(await buttons.nth(index).isEnabled(), `${name} is dimmed.`);
        await buttons.nth(index).dispatchEvent("click");
        await shell.settle();
        const refusals = await page.evaluate("wire.refusals");
        assert.deepEqual([refusals, await page.locator(".refusal").count()], [[], 0], `after ${name}`);
      }
    }
    const nothing = async () => {};
    await pressAll("section.side-panel", () => shell.player.click(TOWER));
    for (const key of "huk") await pressAll("section.side-panel", () => page.keyboard.press(key));
    await pressAll("dialog", () => shell.button("Menu").dispatchEvent("click"));
    await pressAll(".hud", nothing);
    await mustCall(hub, "run.set_speed", { speed: 0 });
    await mustCall(hub, "wave.start_next", { waveSize: 1000 });
    await eventually(() => shell.panel("Command").getByText("Coming").count());
    await pressAll(".hud", nothing);
  });
});
