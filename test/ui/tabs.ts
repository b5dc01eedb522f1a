import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { launchChromium } from "../../scripts/screenshot/chromium.ts";
import { WIRE } from "./wire.ts";

/** With both volumes at 0 the page never synthesises its sound, which would slow every test. */
const SILENT = `if (location.protocol.startsWith("http"))
  for (const name of ["music", "effects"]) localStorage[\`endgate.\${name}Volume\`] ??= 0`;

/** One browser for a suite's tests. A tab that has loaded the shell before loads it in under half the time. */
class Tabs {
  private browser?: Promise<Browser>;
  private readonly kept = new Map<string, Page>();

  start(): Promise<Browser> {
    return (this.browser ??= launchChromium());
  }

  /** A tab with an empty cache, in a browser profile of its own. */
  async fresh(options: BrowserContextOptions): Promise<Page> {
    const page = await (await this.start()).newPage(options);
    await page.addInitScript(`${SILENT}; ${WIRE}`);
    return page;
  }

  /** A blank tab with no stored settings, which runs the script in each page that it loads. */
  async warm({ viewport, ...device }: BrowserContextOptions, initScript: string): Promise<Page> {
    const key = JSON.stringify([device, initScript]);
    const kept = this.kept.get(key);
    if (kept) return kept.setViewportSize(viewport!).then(() => kept);
    const page = await this.fresh({ viewport, ...device });
    await page.addInitScript(initScript);
    this.kept.set(key, page);
    return page;
  }

  /** Blanks the tabs that are kept, and closes the rest. */
  async clear(): Promise<void> {
    const kept = [...this.kept.values()];
    for (const context of (await this.browser)?.contexts() ?? []) {
      const page = kept.find((it) => it.context() === context);
      if (!page) await context.close();
      else if (page.url() !== "about:blank") {
        await page.evaluate("localStorage.clear(); sessionStorage.clear()");
        await page.goto("about:blank");
      }
    }
  }

  async stop(): Promise<void> {
    await (await this.browser)?.close();
    this.browser = undefined;
    this.kept.clear();
  }
}

export const tabs = new Tabs();
