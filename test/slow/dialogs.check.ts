import assert from "node:assert/strict";
import { BLANK_MAP } from "../ui/gpu-probe.ts";
import { DESKTOP, Shell } from "../ui/shell.ts";

/** A browser sends a dialog's `close` event some time after closing it. Here it waits for `releaseCloses()`. */
const HOLD_CLOSES = `{
  const held = [];
  addEventListener("close", (event) => {
    if (!event.isTrusted) return;
    event.stopImmediatePropagation();
    held.push(event.target);
  }, true);
  window.releaseCloses = () => held.splice(0).forEach((dialog) => dialog.dispatchEvent(new Event("close")));
}`;

describe("a dialog", () => {
  const shell = new Shell();

  shell.it("gives the keys back the moment that it closes, however it is closed", async () => {
    const { page } = await shell.open(DESKTOP, `${BLANK_MAP}; ${HOLD_CLOSES}`);
    const ways = {
      Escape: () => page.keyboard.press("Escape"),
      "its button": () => shell.button("Close").click(),
      "a click outside": () => page.mouse.click(2, 300),
    };
    for (const [way, close] of Object.entries(ways)) {
      await page.keyboard.press("?");
      await close();
      await page.keyboard.press("f");
      assert.equal(await page.locator("#map").getAttribute("data-mode"), "wall", `after ${way}`);
      await page.keyboard.press("Escape");

      await page.keyboard.press("?");
      await page.evaluate("releaseCloses()");
      assert.equal(await page.getByRole("dialog").count(), 1, `The next dialog has closed, after ${way}.`);
      await page.keyboard.press("Escape");
    }
  });

  shell.it("stays open when a file picker in it is cancelled", async () => {
    const { page } = await shell.open();
    await shell.button("Menu").click();
    await page.locator("input[type=file]").dispatchEvent("cancel", { bubbles: true });
    assert.equal(await page.getByRole("dialog").count(), 1);
  });
});
