import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { BUILD_TARGET } from "../browsers.ts";

export default defineConfig({
  base: "/endgate/lab/",
  plugins: [svelte({ configFile: "../svelte.config.js" })],
  worker: { format: "es" },
  build: {
    target: BUILD_TARGET,
    outDir: "../../dist/ui/lab",
    emptyOutDir: true,
    license: { fileName: "licences.txt" },
  },
});
