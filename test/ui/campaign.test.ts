import assert from "node:assert/strict";
import { editRun, mustCall, wallRing } from "../../scripts/screenshot/village.ts";
import type { Point } from "../../server/protocol/index.ts";
import { writeContent } from "../host/content-folder.ts";
import { scratchFolder } from "../server/cli/endgate.ts";
import { hastyCampaign } from "./hasty-content.ts";
import { cell, eventually, PHONE, Shell } from "./shell.ts";

/** The day decides the land and the tribe, so the page is given one. */
const STOP_CALENDAR = `void (window.Date = class extends Date {
  constructor(moment = "2026-12-31T23:59:59Z") {
    super(moment);
  }
})`;

/** With scores of its own for the difficulty and the omens that are chosen. */
function content() {
  const files = hastyCampaign();
  const { difficulties, omens } = files["campaign.json"];
  difficulties.deluge.scorePercent = 200;
  for (const omen of omens) omen.scorePercent = omen.id === "lean_years" ? 130 : 120;
  return files;
}

// test/slow/layout.check.ts lays these screens out in every window, and audits them.
describe("the campaign in the shell", () => {
  const inFolder = scratchFolder();
  const shell = new Shell(() => ["--content", writeContent(inFolder(), content())]);
  const dialog = (name: string) => shell.page.getByRole("dialog", { name });
  const sees = async (place: Point) => {
    const [{ x, y }, { width, height }] = [await shell.player.pixelOf(place), shell.page.viewportSize()!];
    return x > 0 && y > 0 && x < width && y < height;
  };

  shell.it("starts today's run with omens by mouse, and ends it with a summary", async () => {
    const { page } = await shell.open();
    await page.evaluate(STOP_CALENDAR);
    await shell.button("Menu").click();
    await shell.button("New run").click();
    for (const name of [
      /^Deluge ×2/,
      /^Lean years ×1.3/,
      /^Dry rot/,
      /^Grave fog/,
      /^Dry rot/,
      "Today's seed",
    ])
      await shell.button(name).click();
    await page.getByText("Score ×3.12").waitFor();
    await shell.button("Start the run").click();
    await shell.button("Start the new run").click();
    const { run, campaign, map } = await shell.until((game) => game.run.difficulty === "deluge");
    assert.equal(run.seed, 20261231);
    assert.deepEqual(run.omens.toSorted(), ["grave_fog", "lean_years"]);

    await shell.button(/^Tide in 4 waves/).waitFor();
    for (const { name, description } of [campaign.tribe!, map.landform!, shell.game.nextTide!.boss!])
      for (const text of [name, description]) await shell.panel("This run").getByText(text).first().waitFor();
    await shell.button("Show it on the map").click();
    await page.locator(".labels").getByText(map.landform!.name, { exact: true }).waitFor();

    await editRun(shell.hub, { currentWave: run.finalWave, energy: 5000 });
    await mustCall(shell.hub, "building.wall_chain.place", wallRing(8));
    await mustCall(shell.hub, "building.wall_tower.place", { x: 808, y: 450 });
    await mustCall(shell.hub, "run.set_speed", { speed: 16 });
    await shell.settle();
    await shell.button(/^Start wave/).click();
    const { summary } = await shell.until((game) => game.lastOutcome?.victory);
    assert.ok(summary.score > 0);
    await dialog("The Endgate has held")
      .getByText(summary.score.toLocaleString("en-US"), { exact: true })
      .waitFor();
    await shell.button("New run").click();
    assert.equal(await shell.button(/^Grave fog/).getAttribute("aria-pressed"), "true");
  });

  shell.it("takes relics and a fork by keyboard, and rates a second generator", async () => {
    const { hub } = shell;
    await editRun(hub, { currentWave: 6, energy: 50_000 });
    await mustCall(hub, "building.wall_chain.place", wallRing(8));
    await mustCall(hub, "building.wall_tower.place", { x: 808, y: 450 });
    const tower = () => shell.game.buildings.find(({ domain }) => domain === "wall_tower")!;
    while (tower().nextForks.length === 0)
      await mustCall(hub, "building.upgrade", { buildingId: tower().buildingId });
    const { kind, slotClass, repeatPercents } = shell.game.catalog.buildings[0]!;
    const { slotId } = shell.game.slots.find((it) => it.slotClass === slotClass && it.state === "free")!;
    await mustCall(hub, "building.place", { kind, slotId });
    const { page, player } = await shell.open();
    const tabTo = (name: RegExp) =>
      eventually(async () => {
        await page.keyboard.press("Tab");
        return shell.button(name).evaluate((button) => button === document.activeElement);
      });

    await shell.button("Choose 2 relics").waitFor();
    await page.keyboard.press("e");
    const taken = [];
    for (const picks of [1, 2]) {
      const { relicId, name } = shell.game.relicOffer!.choices[1]!;
      if (picks === 1) await tabTo(new RegExp(`^${name}`));
      else await shell.button(new RegExp(`^${name}`)).waitFor();
      await page.keyboard.press("Enter");
      await shell.until(({ relics }) => relics.length === picks);
      taken.push(relicId);
    }
    assert.deepEqual(
      shell.game.relics.map(({ relicId }) => relicId),
      taken,
    );
    await dialog("Choose a relic").waitFor({ state: "detached" });
    await page.keyboard.press("k");
    await shell.panel("This run").getByText(shell.game.relics[1]!.description).waitFor();

    await page.keyboard.press("b");
    await page.getByText(`The next would work at ${repeatPercents[1]}%.`).waitFor();
    await page.keyboard.press("Escape");

    const fork = tower().nextForks[1]!;
    await player.click(cell(808, 450));
    await page.getByText(fork.description).waitFor();
    await tabTo(new RegExp(`^Upgrade to\\s+${fork.name}`));
    await page.keyboard.press("Enter");
    await shell.until(() => tower().fork === fork.id);
  });

  shell.it("shows a Tide's fires, camps, boss and looting by touch, with a relic left waiting", async () => {
    const { hub } = shell;
    await editRun(hub, { currentWave: 5, energy: 5000 });
    await shell.downMainHero();
    await mustCall(hub, "run.set_speed", { speed: 0 });
    const { page } = await shell.open(PHONE);
    await shell.button("Menu").tap();
    await shell.button("Tide and relics").tap();
    await shell.panel("This run").getByText("Send scouts to find its fires.").waitFor();
    for (let level = 0; level < 3; level++) await mustCall(hub, "scouting.upgrade");
    await shell.settle();
    const { campfires } = shell.game.waveIntel;
    const seesFires = async () => (await Promise.all(campfires.map(sees))).every(Boolean);
    await shell.button(/^Show \d+ fires?$/).tap();
    await eventually(seesFires);
    await shell.button("Close").tap();
    await shell.settle();
    for (const key of "0++++++") await page.keyboard.press(key);
    await eventually(async () => !(await seesFires()));

    await shell.button("Choose a relic").tap();
    await shell.button("Close").tap();
    await shell.button("Start wave 5").tap();
    await eventually(seesFires);
    const [boss] = (await shell.until(({ bosses }) => bosses.length > 0)).bosses;
    await shell.panel(boss!.name).getByText(boss!.description).waitFor();
    assert.equal(
      await shell.panel(boss!.name).getByRole("meter").getAttribute("aria-valuenow"),
      String(boss!.hp),
    );

    await mustCall(hub, "run.set_speed", { speed: 16 });
    const { lastOutcome, relicOffer } = await shell.until((game) => game.lastOutcome);
    const looted = new RegExp(`^${lastOutcome!.lootedZones.length} zones? looted`);
    assert.ok(relicOffer && lastOutcome!.lootedZones.length > 0);
    await shell.panel("Outcome").getByText(looted).waitFor();
    await shell.button("See why").tap();
    await shell.panel("Wave 5").getByText(looted).waitFor();
    await page.locator(".labels").getByText("Looted").first().waitFor({ state: "attached" });
  });
});
