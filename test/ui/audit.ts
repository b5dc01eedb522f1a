import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";

export const boxesOf = (page: Page, selector: string) =>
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
export async function layoutFaults(page: Page): Promise<string[]> {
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

export async function seriousFaults(page: Page): Promise<string[]> {
  // Loading axe costs more than running it, so a page loads it once.
  const axeSource = (await page.evaluate("'axe' in window")) ? ";" : undefined;
  const { violations } = await new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`);
}
