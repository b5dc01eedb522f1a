import type { Page } from "playwright-core";
import { onOrigin } from "../../server/protocol/links.ts";
import { DESKTOP, Shell } from "./shell.ts";

/** Only the panels matter here, and two maps are slow to draw in software. */
export const BLANK_MAP = "WebGL2RenderingContext.prototype.drawElements = () => {}";

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

export async function visit(shell: Shell, link: string, options = DESKTOP) {
  const page = await shell.newPage(options);
  await page.addInitScript(BLANK_MAP);
  await shell.player.open(onOrigin(link, shell.server.url));
  await shell.settle();
  return { page, player: shell.player };
}
