import { type Browser, chromium } from "playwright-core";
import which from "which";

/** The browser that the CHROMIUM setting names, or else the first on PATH; null if there is none. */
export function findChromium(): string | null {
  const names = process.env.CHROMIUM
    ? [process.env.CHROMIUM]
    : ["chromium", "chromium-browser", "google-chrome"];
  return names.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? null;
}

export const NO_CHROMIUM = "Chromium was not found. Put it on PATH, or set CHROMIUM to its path.";

/** Without a GPU, WebGL is drawn in software; the page itself composites faster without that. */
export const CHROMIUM_ARGS = ["--disable-gpu", "--enable-unsafe-swiftshader", "--disable-quic"];

export function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NO_CHROMIUM);
  return chromium.launch({ executablePath, args: CHROMIUM_ARGS });
}
