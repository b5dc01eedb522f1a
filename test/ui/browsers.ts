/** Stock Firefox and Chromium behind one interface. Playwright drives only its own build of Firefox, so this is Puppeteer. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { type Browser, launch } from "puppeteer-core";
import which from "which";
import { CHROMIUM_ARGS, findChromium } from "../../scripts/screenshot/chromium.ts";

export interface BrowserLauncher {
  name: string;
  isInstalled: boolean;
  /** Files that the page downloads go to the folder. */
  launch(downloads: string): Promise<Browser>;
}

const find = (...names: string[]) => names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
const firefox = process.env.FIREFOX ? find(process.env.FIREFOX) : find("firefox-esr", "firefox");
const xvfb = find("Xvfb");

/** Headless Firefox has no WebGL on Linux. In a window on a virtual screen, Mesa draws it in software. */
async function launchFirefox(downloads: string): Promise<Browser> {
  const screen = spawn(xvfb!, ["-displayfd", "3", "-nolisten", "tcp", "-screen", "0", "1280x800x24"], {
    stdio: ["ignore", "ignore", "ignore", "pipe"],
  });
  process.once("exit", () => screen.kill());
  try {
    const [display] = await once(screen.stdio[3] as Readable, "data", {
      signal: AbortSignal.timeout(60_000),
    });
    const browser = await launch({
      browser: "firefox",
      executablePath: firefox!,
      headless: false,
      timeout: 120_000,
      env: { ...process.env, DISPLAY: `:${String(display).trim()}`, GDK_BACKEND: "x11", WAYLAND_DISPLAY: "" },
      extraPrefsFirefox: {
        "webgl.force-enabled": true,
        "ui.prefersReducedMotion": 1,
        // It can then reach the test's server, by its address, and no other.
        "network.dns.disabled": true,
        "network.proxy.type": 0,
        "browser.download.folderList": 2,
        "browser.download.dir": downloads,
        "browser.download.alwaysOpenPanel": false,
      },
    });
    const close = browser.close.bind(browser);
    return Object.assign(browser, { close: () => close().finally(() => screen.kill()) });
  } catch (error) {
    screen.kill();
    throw error;
  }
}

const launchChromium = (downloadPath: string): Promise<Browser> =>
  launch({
    executablePath: findChromium()!,
    timeout: 120_000,
    args: [...CHROMIUM_ARGS, "--no-sandbox", "--force-prefers-reduced-motion"],
    downloadBehavior: { policy: "allow", downloadPath },
  });

export const BROWSER_LAUNCHERS: BrowserLauncher[] = [
  { name: "Firefox", isInstalled: Boolean(firefox && xvfb), launch: launchFirefox },
  { name: "Chromium", isInstalled: findChromium() !== null, launch: launchChromium },
];
