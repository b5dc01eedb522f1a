import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";

const CONTROL_FAULTS = readFileSync(new URL("control-faults.page.js", import.meta.url), "utf8");

/** The engine's words, ids such as `building:10` or `GoblinScout`, and values that were never filled in. */
const NOT_FOR_PLAYERS = [
  /\b(queued|active|stress|bod(y|ies)|ticks?|spawn\w*|enem(y|ies)|characters?|archetypes?|templates?)\b/gi,
  /\b(objective|snapshot|undefined|null|NaN)\b|\[object /g,
  /\b[a-z]+[:_][\w-]+|\b(Goblin|Boss)[A-Z]\w+/g,
];

/** Whatever the page shows, says to a screen reader or has as a tip, that is not in the player's words. */
export async function wordFaults(page: Page): Promise<string[]> {
  const text = await page.locator("body").evaluate((body: HTMLElement) => {
    const attributes = ["aria-label", "aria-valuetext", "data-tip", "placeholder", "title"];
    const said = attributes.flatMap((name) =>
      [...body.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name)),
    );
    return [body.innerText, ...said].join("\n");
  });
  return NOT_FOR_PLAYERS.flatMap((pattern) => text.match(pattern) ?? []);
}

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

/** What is wrong with the panels as they stand: their places, their words and, on a touch screen, their controls. */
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
  if (await page.evaluate("matchMedia('(pointer: coarse), (orientation: portrait)').matches"))
    faults.push(...(await page.evaluate<string[]>(CONTROL_FAULTS)));
  return [...faults, ...(await wordFaults(page)).map((word) => `"${word}" is not a word for players`)];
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
