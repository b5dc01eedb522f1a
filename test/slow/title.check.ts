import assert from "node:assert/strict";
import { mustCall } from "../../scripts/screenshot/village.ts";
import { onOrigin } from "../../server/protocol/links.ts";
import { layoutFaults, seriousFaults } from "../ui/audit.ts";
import { countBytes } from "../ui/count-bytes.ts";
import { BLANK_MAP } from "../ui/gpu-probe.ts";
import { winWave } from "../ui/sheet-layouts.ts";
import { eventually, SEED, Shell } from "../ui/shell.ts";

const FIRST_SCREEN_BYTES = 1_500_000;

describe("the title screen", () => {
  const shell = new Shell();

  shell.it("needs at most 1.5 MB over the wire", async () => {
    const page = await shell.newPage();
    await page.addInitScript(BLANK_MAP);
    const received = await countBytes(page);
    await page.goto(shell.server.url);
    await shell.title.waitFor();
    await page.waitForLoadState("networkidle");
    const bytes = received();
    assert.ok(bytes > 300_000 && bytes <= FIRST_SCREEN_BYTES, `${bytes} bytes`);
  });

  shell.it("keeps the game's keys, leads in by keyboard, and is not shown again on a reload", async () => {
    const { page } = await shell.openTitle();
    assert.deepEqual([await layoutFaults(page), await seriousFaults(page)], [[], []]);
    await page.keyboard.press("n");
    await page.keyboard.press("Enter");
    await page.locator("#map:focus").waitFor();
    assert.ok(!(await shell.calls()).includes("wave.start_next"));
    await page.reload();
    await shell.button("Menu").click();
    await shell.button("Title screen").click();
    await page.getByRole("link", { name: "The lab" }).click();
    await page.getByRole("link", { name: "Back to the game" }).waitFor();
  });

  shell.it("is passed by with a friend's link", async () => {
    const { value: links } = await shell.hub.call("room.links");
    for (const link of [links.player, links.spectator, links.owner]) {
      const page = await shell.newPage();
      await page.addInitScript(BLANK_MAP);
      await page.goto(onOrigin(link, shell.server.url));
      await shell.panel("The Endgate").waitFor();
      await page.close();
    }
  });

  shell.it("starts a run without asking about one that nobody has played, and starts a drill", async () => {
    const { page } = await shell.openTitle();
    await shell.button("New run").click();
    await page.getByLabel("Seed", { exact: true }).fill("99");
    await shell.button("Start the run").click();
    await shell.panel("This run").getByText("on seed 99").waitFor();

    await shell.button("Menu").click();
    await shell.button("Title screen").click();
    await shell.button("Practice drills").click();
    await mustCall(shell.hub, "run.set_speed", { speed: 0 });
    await shell.button("Drill of 5,000 goblins").click();
    await shell.panel("Command").getByText("Coming 5,000").waitFor();
  });

  shell.it("remembers the best runs, and plays one again", async () => {
    const { page } = await shell.openTitle();
    const best = shell.panel("Your best runs");
    assert.equal(await best.count(), 0);
    await winWave(shell);
    const { score } = shell.game.run;
    await shell.button(/^Continue Wave 2/).waitFor();
    await mustCall(shell.hub, "run.start", { seed: 99 });
    await page.reload();
    await best.getByText(score.toLocaleString("en-US"), { exact: true }).waitFor();
    await shell.button(`Play seed ${SEED} again`).click();
    await shell.until(({ run }) => run.seed === SEED);
  });

  shell.it("lets the owner rename the room", async () => {
    const { page } = await shell.openTitle();
    await shell.button("Play with friends").click();
    await page.getByLabel("This room’s name").fill("<i>Friday");
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: "<i>Friday" }).waitFor();
    await page.getByRole("list", { name: "Your rooms" }).getByText("<i>Friday").waitFor();
    await eventually(() => shell.hub.room?.name === "<i>Friday");
  });
});
