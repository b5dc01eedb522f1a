import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";

export const GPU_PROBE = readFileSync(new URL("gpu-probe.page.js", import.meta.url), "utf8");

export const readProbe = (page: Page) =>
  page.evaluate<Record<"frames" | "mostDrawCalls" | "mostBodies" | "liveObjects", number>>("gpuProbe");

/** Makes draw calls paint nothing, for when only the page's script or its panels matter. Add it before the probe. */
export const BLANK_MAP = `for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced", "clear"]) WebGL2RenderingContext.prototype[name] = () => {}`;

/** Each draw call is still checked by WebGL and counted, but shades no pixel. */
export const UNSHADED_PROBE = `{
  const { useProgram } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.useProgram = function (program) {
    this.enable(this.RASTERIZER_DISCARD);
    useProgram.call(this, program);
  };
} ${GPU_PROBE}`;
