import { rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { ENDGATE, serveUnder } from "./serve.ts";

const BUILT = join(ENDGATE, "../..");
const FOLDER = join(BUILT, "../../.cache/bundled-server", process.env.MOCHA_WORKER_ID ?? "main");
let bundling: Promise<unknown>;

/**
 * The built command in a few files, for tests that start many servers or rooms: half of a start goes on finding
 * modules one by one. It has only `serve`'s rooms for threads.
 */
export async function bundledEndgate(): Promise<string> {
  if (!bundling) rmSync(FOLDER, { recursive: true, force: true });
  await (bundling ??= build({
    entryPoints: [ENDGATE, join(BUILT, "room/worker.js")],
    outdir: FOLDER,
    chunkNames: "chunks/[hash]",
    bundle: true,
    splitting: true,
    minifyWhitespace: true,
    platform: "node",
    format: "esm",
    external: ["bullmq", "ioredis", "piscina"],
    define: { "import.meta.dirname": JSON.stringify(join(BUILT, "http")) },
    banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
  }));
  return join(FOLDER, "cli/main.js");
}

export const serveBundled = async (...options: string[]) =>
  serveUnder([process.execPath, await bundledEndgate()], ...options);
