// Builds the three engines from assembly/ and embeds them in host/engine/built/, so no runtime has to find a file.
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { relative, resolve } from "node:path";
import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";
import { build, type Plugin } from "esbuild";
import { readSignatures } from "./interface.ts";
import { checkModuleState, exportModuleState } from "./module-state.ts";
import { addStateWalk, ALL_STATE, readCoreSources } from "./state-walk.ts";

import config from "../../asconfig.json" with { type: "json" };

const BUILT = "host/engine/built";

const sources = addStateWalk(readCoreSources());
const walkedSource = (path: string): string | undefined =>
  sources.get(relative(".", path).replaceAll("\\", "/"));

async function readForAsc(file: string, folder: string): Promise<string | null> {
  const path = resolve(folder, file);
  return walkedSource(path) ?? readFile(path, "utf8").catch(() => null);
}

async function compileWasm(target: string, outFile: string, threaded = false): Promise<string> {
  const { error } = await asc.main(
    [...(threaded ? ["assembly/index.threads.ts"] : []), "--target", target, "--outFile", outFile],
    {
      stderr: process.stderr,
      readFile: readForAsc,
      transforms: threaded ? [ExportGlobals as never] : [],
    },
  );
  if (error) throw error;
  return (await readFile(outFile)).toString("base64");
}

/** A helper's instance must be given the globals of the ticking thread's, so they are exported. */
class ExportGlobals {
  afterCompile(module: binaryen.Module): void {
    for (let index = 0; index < module.getNumGlobals(); index++) {
      const { name, mutable } = binaryen.getGlobalInfo(module.getGlobalByIndex(index));
      if (mutable) module.addGlobalExport(name, `global ${index}`);
    }
  }
}

async function compileHelper(): Promise<string> {
  const entryPoints = ["host/engine/threads/helper.ts"];
  const options = { bundle: true, minify: true, format: "iife", globalName: "helper", write: false } as const;
  return (await build({ entryPoints, target: "es2022", ...options })).outputFiles[0]?.text ?? "";
}

async function compileScript(): Promise<string> {
  const scriptPlatform: Plugin = {
    name: "script-platform",
    setup(bundler) {
      bundler.onResolve({ filter: /\/platform$/ }, () => ({ path: resolve("assembly/platform.script.ts") }));
    },
  };
  const stateWalk: Plugin = {
    name: "state-walk",
    setup(bundler) {
      bundler.onResolve({ filter: /\/all-state$/ }, () => ({ path: resolve(ALL_STATE) }));
      bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => ({ contents: walkedSource(path), loader: "ts" }));
    },
  };
  const { outputFiles, metafile } = await build({
    entryPoints: ["assembly/index.ts"],
    bundle: true,
    format: "esm",
    target: "es2023",
    define: { ASC_FEATURE_SIMD: "false", ASC_FEATURE_THREADS: "false" },
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
    plugins: [scriptPlatform, stateWalk],
    write: false,
    metafile: true,
  });
  for (const path of Object.keys(metafile.inputs)) checkModuleState(path, walkedSource(path) ?? "");
  return `// @ts-nocheck\n${exportModuleState(outputFiles[0]?.text ?? "")}`;
}

function exportsAsTypes(): string {
  const methods = readSignatures().map(
    ({ name, parameters }) => `  ${name}(${parameters.map((it) => `${it}: number`).join(", ")}): number;\n`,
  );
  return `export interface CoreExports {\n${methods.join("")}}\n`;
}

await mkdir(BUILT, { recursive: true });
await copyFile("assembly/abi.ts", `${BUILT}/abi.ts`);
await writeFile(`${BUILT}/exports.ts`, exportsAsTypes());
await writeFile(`${BUILT}/script.ts`, await compileScript());
await writeFile(
  `${BUILT}/wasm-simd.ts`,
  `export const SIMD_BASE64: string = "${await compileWasm("simd", "dist/core.wasm")}";\n`,
);
await writeFile(
  `${BUILT}/wasm-scalar.ts`,
  `export const SCALAR_BASE64: string = "${await compileWasm("scalar", "dist/core-scalar.wasm")}";\n`,
);
const { initialMemory: initial, maximumMemory: maximum } = config.targets.threads;
await writeFile(
  `${BUILT}/threads.ts`,
  `export const THREADED_BASE64: string = "${await compileWasm("threads", `${BUILT}/core-threads.wasm`, true)}";\n` +
    `export const MEMORY_PAGES = ${JSON.stringify({ initial, maximum })};\n` +
    `export const HELPER_SCRIPT: string = ${JSON.stringify(await compileHelper())};\n`,
);
