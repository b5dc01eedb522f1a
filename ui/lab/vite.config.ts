import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

export default defineConfig({
  base: "/endgate/lab/",
  plugins: [svelte({ configFile: "../svelte.config.js" })],
  worker: { format: "es" },
  build: { outDir: "../../dist/ui/lab", emptyOutDir: true, license: { fileName: "licences.txt" } },
});
