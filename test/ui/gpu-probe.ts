import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";

export const GPU_PROBE = readFileSync(new URL("gpu-probe.page.js", import.meta.url), "utf8");

export const readProbe = (page: Page) =>
  page.evaluate<Record<"frames" | "mostDrawCalls" | "mostPoints" | "liveObjects", number>>("gpuProbe");
