import assert from "node:assert/strict";
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";
import { demand, editRun, ring } from "../../scripts/screenshot/village.ts";
import { PHONE, Shell } from "./shell.ts";

const DEVICES = [
  {
    name: "desktop",
    options: {},
    windows: [
      { width: 1920, height: 1080 },
      { width: 1366, height: 768 },
    ],
  },
  {
    name: "phone or tablet",
    options: PHONE,
    windows: [{ width: 1024, height: 768 }, { width: 844, height: 390 }, PHONE.viewport],
  },
];

const boxesOf = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((elements) =>
    elements
      .filter((element) => element.checkVisibility())
      .map((element) => ({
        ...(element.getBoundingClientRect().toJSON() as DOMRect),
        name: element.ariaLabel ?? element.textContent,
        spills: element.scrollWidth > element.clientWidth + 1,
      })),
  );

/** What is wrong with the panels as they stand. */
async function layoutFaults(page: Page): Promise<string[]> {
  const { width, height } = page.viewportSize()!;
  const panels = await boxesOf(page, ".hud .panel");
  const faults = [];
  for (const a of [...panels, ...(await boxesOf(page, "dialog"))]) {
    if (a.left < 0 || a.top < 0 || a.right > width || a.bottom > height)
      faults.push(`${a.name} leaves the window`);
    if (a.spills) faults.push(`${a.name} is too narrow for what it holds`);
  }
  for (const [at, a] of panels.entries()) {
    for (const b of panels.slice(at + 1)) {
      if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
        faults.push(`${a.name} overlaps ${b.name}`);
    }
  }
  for (const button of width < height ? await boxesOf(page, "button") : []) {
    if (Math.min(button.width, button.height) < 43.99) faults.push(`${button.name} is too small to touch`);
  }
  return faults;
}

async function seriousFaults(page: Page): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`);
}

describe("the shell's panels", () => {
  const shell = new Shell();

  for (const { name, options, windows } of DEVICES) {
    shell.it(`keep apart, stay inside the window and pass axe on a ${name}`, async () => {
      const { hub } = shell;
      await editRun(hub, { energy: 123_456 });
      for (const { characterId } of shell.game.characters.slice(1))
        await demand(hub, "character.unlock", { characterId });
      for (let level = 0; level < 3; level++) await demand(hub, "scouting.upgrade");
      await demand(hub, "building.wall_chain.place", ring(8));
      const { page, player } = await shell.open({ ...options, viewport: windows.at(-1) });
      const check = async (state: string, audit = false) => {
        for (const viewport of windows) {
          await page.setViewportSize(viewport);
          await player.nextFrame();
          const faults = await layoutFaults(page);
          assert.deepEqual(faults, [], `${state}, ${viewport.width} wide: ${faults}`);
          if (state !== "at first" || options === PHONE) continue;
          const covered = (await boxesOf(page, ".hud .panel")).reduce(
            (sum, box) => sum + box.width * box.height,
            0,
          );
          assert.ok(
            covered < (viewport.width * viewport.height) / 4,
            "Panels cover a quarter of the window.",
          );
        }
        if (audit) assert.deepEqual(await seriousFaults(page), [], state);
      };

      await check("at first", true);
      for (const key of ["f", "b", "l", "u", "h"]) {
        await page.keyboard.press(key);
        await check(`after the key ${key}`, key === "b" || key === "h");
      }
      await page.keyboard.press("Escape");
      await player.click({ x: 792.5, y: 442.5 });
      await page.getByRole("button", { name: "Upgrade whole wall" }).waitFor();
      await check("with a wall selected");
      await page.keyboard.press("Escape");
      for (const name of ["Menu", "Bestiary"]) {
        await shell.button(name).last().dispatchEvent("click");
        await check(`in the ${name}`, true);
      }
      await page.keyboard.press("Escape");

      await demand(hub, "run.set_speed", { speed: 0 });
      await demand(hub, "wave.start_next", { waveSize: 5000, spawnRate: 256 });
      await page.getByText("Queued").waitFor();
      await check("in a drill", true);
      await demand(hub, "run.set_speed", { speed: 16 });
      await shell.panel("Outcome").waitFor();
      await check("after a loss", true);
      await page.keyboard.press("h");
      await check("after a loss, with the heroes open");
    });
  }
});
