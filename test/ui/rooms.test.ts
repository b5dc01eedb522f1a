import assert from "node:assert/strict";
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";
import { editRun, mustCall } from "../../scripts/screenshot/village.ts";
import { button, visit } from "./rooms.ts";
import { eventually, PHONE, Shell } from "./shell.ts";

describe("rooms in the shell", () => {
  // The server's links name an origin that the page must not go to.
  const shell = new Shell(() => ["--public-url", "http://127.0.0.1"]);

  shell.it("two browsers play one room, each in its role", async () => {
    const { page: ada, player: adaHand } = await visit(shell, shell.server.url);
    await button(ada, /^Room:/).click();
    await ada.getByLabel("Your name").fill("<b>Ada");
    await ada.getByLabel("A new room’s name").fill("Friday");
    // A new room's land is drawn by lot.
    await ada.evaluate("void (Math.random = () => 0.5)");
    await button(ada, "New room").click();
    await ada.waitForURL(/room=main-/);
    await button(ada, /^Room:/).click();
    await ada.getByRole("heading", { name: "Friday" }).waitFor();
    await ada.getByText("You are here").waitFor();
    const { violations } = await new AxeBuilder({ page: ada }).setLegacyMode().include("dialog").analyze();
    assert.deepEqual(violations, []);
    await button(ada, "Copy the link to play").click();
    await ada.context().grantPermissions(["clipboard-read"]);
    const link = await ada.evaluate(() => navigator.clipboard.readText());
    assert.equal(link, await ada.getByLabel("To play", { exact: true }).inputValue());
    await ada.keyboard.press("Escape");

    const { page: friend, player: friendHand } = await visit(shell, link);
    await button(ada, "Room: 2 playing, 0 watching").waitFor();
    const signed = (page: Page, text: RegExp) => page.locator(".labels").getByText(text).waitFor();
    await Promise.all([signed(ada, /Player sent /), friendHand.click({ x: 830, y: 440 }, "right")]);
    await Promise.all([signed(friend, /<b>Ada sent /), adaHand.click({ x: 770, y: 440 }, "right")]);

    assert.equal(await button(friend, /^Drill of/).count(), 0);
    await button(friend, "Menu").click();
    await button(friend, "Download a save").waitFor();
    assert.equal(await button(friend, /New run|Load a save|Earlier runs/).count(), 0);
    await friend.keyboard.press("Escape");
    await button(friend, /Start wave 1/).click();
    await button(ada, /Start wave 1/).waitFor({ state: "detached" });
    await shell.settle();
    assert.equal(shell.game.run.phase, "planning");

    await button(ada, /^Room:/).click();
    await button(ada, "New links").click();
    await button(ada, "Withdraw them").click();
    await friend.getByText("This link no longer works").waitFor();
    await button(ada, "Enter Main game").click();
    await button(ada, /Start wave 1/).waitFor();
  });

  shell.it("a spectator on a phone gets no tools, and is told why an order fails", async () => {
    const { page } = await visit(shell, (await shell.hub.call("room.links")).value.spectator, PHONE);
    await button(page, "Room: 1 playing, 1 watching").waitFor();
    assert.equal(await button(page, /^(Wall|Tower)/).count(), 0);
    await page.keyboard.press("n");
    await page.getByText("Spectators only watch.").waitFor();
    await shell.settle();
    assert.equal(shell.game.run.phase, "planning");
  });

  shell.it("the owner restores a run that was replaced", async () => {
    await editRun(shell.hub, { currentWave: 9 });
    await mustCall(shell.hub, "run.start");
    const { page } = await visit(shell, shell.server.url);
    await button(page, "Menu").click();
    await button(page, "Earlier runs").click();
    await button(page, /^Restore wave 9/).click();
    await page.getByText("Nothing has been done in it, so it is not kept.").waitFor();
    await button(page, "Restore").click();
    await eventually(() => shell.game.run.currentWave === 9);
  });
});
