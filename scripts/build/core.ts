// Builds the three engines from assembly/ and embeds them in host/engine/built/, so no runtime has to find a file.
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import asc from "assemblyscript/asc";
import { build, type Plugin } from "esbuild";
import { readSignatures } from "./interface.ts";
import { checkModuleState, exportModuleState } from "./module-state.ts";

const BUILT = "host/engine/built";

async function compileWasm(target: string, outFile: string): Promise<string> {
  const { error } = await asc.main(["--target", target, "--outFile", outFile], { stderr: process.stderr });
  if (error) throw error;
  return (await readFile(outFile)).toString("base64");
}

async function compileScript(): Promise<string> {
  const scriptPlatform: Plugin = {
    name: "script-platform",
    setup(bundler) {
      bundler.onResolve({ filter: /\/platform$/ }, () => ({ path: resolve("assembly/platform.script.ts") }));
    },
  };
  const { outputFiles, metafile } = await build({
    entryPoints: ["assembly/index.ts"],
    bundle: true,
    format: "esm",
    target: "es2023",
    define: { ASC_FEATURE_SIMD: "false", ASC_FEATURE_THREADS: "false" },
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
    plugins: [scriptPlatform],
    write: false,
    metafile: true,
  });
  for (const path of Object.keys(metafile.inputs)) checkModuleState(path, await readFile(path, "utf8"));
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
  `${BUILT}/wasm.ts`,
  `export const SIMD_BASE64: string = "${await compileWasm("simd", "dist/core.wasm")}";\n` +
    `export const SCALAR_BASE64: string = "${await compileWasm("scalar", "dist/core-scalar.wasm")}";\n`,
);
