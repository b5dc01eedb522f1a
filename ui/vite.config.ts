import { createRequire } from "node:module";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { ICON_SOURCES } from "./art/icon-sources.ts";
import { BUILD_TARGET } from "./browsers.ts";

const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");

/** The outline of each icon in use, so that the other four thousand stay out of the bundle. */
const iconPaths = Object.entries(ICON_SOURCES).map(([name, source]) => {
  const outlines = [...icons[source].body.matchAll(/ d="([^"]+)"/g)];
  return [name, outlines.map(([, outline]) => `M0 0${outline}`).join("")];
});

export default defineConfig({
  base: "/endgate/",
  plugins: [svelte()],
  define: { BUNDLED_ICON_PATHS: JSON.stringify(Object.fromEntries(iconPaths)) },
  build: {
    target: BUILD_TARGET,
    outDir: "../dist/ui",
    emptyOutDir: true,
    license: { fileName: "licences.txt" },
    // The first screen needs all of it, and tests hold that to a size over the wire.
    chunkSizeWarningLimit: 1200,
  },
});
