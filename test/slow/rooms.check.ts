import assert from "node:assert/strict";
import { mustCall } from "../../scripts/screenshot/village.ts";
import { onOrigin, readLink } from "../../server/protocol/links.ts";
import { BLANK_MAP, button, visit } from "../ui/rooms.ts";
import { eventually, Shell } from "../ui/shell.ts";

describe("keys, links and notices of rooms in the shell", () => {
  // The server's links name an origin that the page must not go to.
  const shell = new Shell(() => ["--public-url", "http://127.0.0.1"]);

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
      await button(page, /^Play(?! with)/).click();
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
      const { page } = await visit(shell, shell.server.url);
      await button(page, /^Room:/).click();
      const field = page.getByLabel("To play", { exact: true });
      await eventually(() => field.inputValue());
      const { value: links } = await shell.hub.call("room.renew_links");
      await eventually(async () => (await field.inputValue()) === links.player);

      // The page is about to leave, so its calls are read at once.
      const calls = await button(page, "New room").evaluate((it: HTMLElement) => {
        it.click();
        it.click();
        return window.wire.calls;
      });
      await page.waitForURL(/room=main-/);
      assert.equal(calls.filter((method) => method === "rooms.create").length, 1);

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
});
