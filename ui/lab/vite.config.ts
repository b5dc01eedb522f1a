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
    // The page takes only constants from the engine's entry. Without this it would hold a copy of the worker's core.
    rolldownOptions: { treeshake: { moduleSideEffects: (id) => !id.includes("/host/engine/") } },
    license: { fileName: "licences.txt" },
  },
});
