import assert from "node:assert/strict";
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";
import { mustCall, editRun } from "../../scripts/screenshot/village.ts";
import { onOrigin, readLink } from "../../server/protocol/links.ts";
import { DESKTOP, eventually, PHONE, Shell } from "./shell.ts";

/** Only the panels matter here, and two maps are slow to draw in software. */
const BLANK_MAP = "WebGL2RenderingContext.prototype.drawElements = () => {}";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

describe("rooms in the shell", () => {
  // The server's links name an origin that the page must not go to.
  const shell = new Shell(() => ["--public-url", "http://127.0.0.1"]);

  async function visit(link: string, options = DESKTOP) {
    const page = await shell.newPage(options);
    await page.addInitScript(BLANK_MAP);
    await shell.player.open(onOrigin(link, shell.server.url));
    return { page, player: shell.player };
  }

  shell.it("two browsers play one room, each in its role", async () => {
    const { page: ada, player: adaHand } = await visit(shell.server.url);
    await button(ada, /^Room:/).click();
    await ada.getByLabel("Your name").fill("<b>Ada");
    await ada.getByLabel("A new room’s name").fill("Friday");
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

    const { page: friend, player: friendHand } = await visit(link);
    await button(ada, "Room: 2 playing, 0 watching").waitFor();
    const signed = (page: Page, text: RegExp) => page.locator(".tags").getByText(text).waitFor();
    await Promise.all([signed(ada, /Player sent /), friendHand.click({ x: 830, y: 440 }, "right")]);
    await Promise.all([signed(friend, /<b>Ada sent /), adaHand.click({ x: 770, y: 440 }, "right")]);

    assert.equal(await button(friend, /^Drill of/).count(), 0);
    await button(friend, "Menu").click();
    await button(friend, "Download a save").waitFor();
    assert.equal(await button(friend, /Start again|Load a save|Earlier runs/).count(), 0);
    await friend.keyboard.press("Escape");
    await button(friend, /Start wave 1/).click();
    await button(ada, /Start wave 1/).waitFor({ state: "detached" });
    assert.equal(shell.game.run.phase, "planning");

    await button(ada, /^Room:/).click();
    await button(ada, "New links").click();
    await button(ada, "Withdraw them").click();
    await friend.getByText("This link no longer works").waitFor();
    await button(ada, "Enter Main game").click();
    await button(ada, /Start wave 1/).waitFor();
  });

  shell.it("a spectator on a phone gets no tools, and is told why an order fails", async () => {
    const { page } = await visit((await shell.hub.call("room.links")).value.spectator, PHONE);
    await button(page, "Room: 1 playing, 1 watching").waitFor();
    assert.equal(await button(page, /^(Wall|Tower)/).count(), 0);
    await page.keyboard.press("n");
    await page.getByText("Spectators only watch.").waitFor();
    assert.equal(shell.game.run.phase, "planning");
  });

  shell.it(
    "the browser remembers its greatest key, keeps it out of sight, and says what a bad link needs",
    async () => {
      const { value: links } = await shell.hub.call("room.links");
      const [bare, { key }] = [shell.server.url.split("#")[0], readLink(shell.server.url)];
      const page = await shell.newPage();
      await page.addInitScript(BLANK_MAP);
      const isOwner = () =>
        button(page, /^Drill of/)
          .first()
          .waitFor();
      const isSpectator = () => button(page, "Room: 1 playing, 1 watching").waitFor();
      await page.goto(bare);
      await page.getByText("This link has no key.").waitFor();
      await page.goto(`${bare}?key=${key}`);
      await isOwner();
      assert.equal(page.url(), bare);

      await page.goto(`${bare}#key=${readLink(links.spectator).key}`);
      await isSpectator();
      await page.reload();
      await isSpectator();
      await page.goto(`${bare}lab/`);
      await page.getByRole("link", { name: "Back to the game" }).click();
      await isOwner();

      await page.goto(`${bare}#key=withdrawn`);
      await page.getByText("This link opens no room here.").waitFor();
      await button(page, "Back to your game").click();
      await isOwner();
    },
  );

  shell.it(
    "the dialog shows only live links and makes one room, and a replay that is gone says so",
    async () => {
      await mustCall(shell.hub, "wave.start_next");
      const { page } = await visit(shell.server.url);
      await button(page, /^Room:/).click();
      const field = page.getByLabel("To play", { exact: true });
      await eventually(() => field.inputValue());
      const { value: links } = await shell.hub.call("room.renew_links");
      await eventually(async () => (await field.inputValue()) === links.player);

      await button(page, "New room").evaluate((it: HTMLElement) => [it.click(), it.click()]);
      await page.waitForURL(/room=main-/);
      assert.equal(shell.calls.filter((method) => method === "rooms.create").length, 1);

      const { value: replay } = await shell.hub.call("replay.open");
      await page.goto(onOrigin(replay.link, shell.server.url));
      await shell.panel("Replay").waitFor();
      await shell.hub.call("rooms.delete", { roomId: replay.roomId });
      await page.reload();
      await page.getByText("This replay has ended").waitFor();
      await button(page, "Back to your game").click();
      await shell.panel("Tools").waitFor();
    },
  );

  shell.it("a notice that was dismissed stays so, but not a later one in the same words", async () => {
    const page = await shell.newPage();
    await page.addInitScript(BLANK_MAP);
    let noticeId = "first";
    await page.routeWebSocket(/gamehub/, (socket) =>
      socket.connectToServer().onMessage((message) => {
        const noticed = `"notice":"Files were damaged.","noticeId":"${noticeId}"`;
        socket.send(
          typeof message === "string" ? message.replace('"notice":null,"noticeId":null', noticed) : message,
        );
      }),
    );
    const notice = page.getByText("Files were damaged.");
    await shell.player.open(shell.server.url);
    await notice.waitFor();
    await page.keyboard.press("Escape");
    await notice.waitFor({ state: "detached" });
    await shell.player.open(page.url());
    assert.equal(await notice.count(), 0);
    noticeId = "second";
    await page.reload();
    await notice.waitFor();
  });

  shell.it("the owner restores a run that was replaced", async () => {
    await editRun(shell.hub, { currentWave: 9 });
    await mustCall(shell.hub, "run.start");
    const { page } = await visit(shell.server.url);
    await button(page, "Menu").click();
    await button(page, "Earlier runs").click();
    await button(page, /^Restore wave 9/).click();
    await page.getByText("Nothing has been done in it, so it is not kept.").waitFor();
    await button(page, "Restore").click();
    await eventually(() => shell.game.run.currentWave === 9);
  });
});
