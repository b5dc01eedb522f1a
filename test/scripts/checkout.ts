import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { ENDGATE } from "../server/serve.ts";

export const ROOT = join(import.meta.dirname, "../..");

const COPIED = [
  "package.json",
  "scripts/setup.js",
  "scripts/build",
  "server/common/node-version.js",
  "server/common/signals.js",
];
/** The build steps' inputs. They are only hashed. */
const EMPTY = [
  ...["asconfig.json", "assembly", "content", "tsconfig.json", "tsconfig.build.json", "server/protocol"],
  ...[
    "host/battle",
    "host/common",
    "host/engine/index.ts",
    "host/engine/threads",
    "host/rules/version.ts",
    "host/tools",
    "ui/browsers.ts",
    "ui/lab/main.ts",
    "ui/theme.css",
  ],
];

/** Stand-ins for the build tools. They take no time, and the "compiled" command is a link to the real one. */
const TOOLS = {
  "@sveltejs/vite-plugin-svelte/index.js": "",
  "assemblyscript/asc.js": "",
  "esbuild/index.js": "exports.transform = () => {};",
  "lightningcss/index.js": "",
  "tsx/index.js": "if (process.argv[1]) process.exit();",
  "typescript/index.js": "",
  "typescript/bin/tsc": `fs = require("fs"); fs.mkdirSync("dist/server/cli", { recursive: true });
    fs.symlinkSync(${JSON.stringify(ENDGATE)}, "dist/server/cli/main.js");`,
  "vite/index.js": "",
  "vite/bin/vite.js": 'require("..")',
  "assemblyscript/package.json": '{ "exports": { "./asc": "./asc.js" } }',
  "vite/package.json": '{ "version": "1.0.0" }',
  ".package-lock.json": '{ "packages": { "node_modules/vite": { "version": "1.0.0" } } }',
};

/** The real setup script and npm scripts in this folder, installed. Under `env`, `npm ci` restores the stand-ins. */
export function makeCheckout(folder: string) {
  function write(path: string, text: string) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: 0o755 });
  }
  for (const path of COPIED) cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  for (const path of EMPTY) write(path, "");
  for (const [path, text] of Object.entries(TOOLS)) {
    for (const place of ["node_modules", "registry"]) write(join(place, path), text);
  }
  write("package-lock.json", TOOLS[".package-lock.json"]);
  write("bin/npm", '#!/bin/sh\necho "npm $1 ran"; rm -rf node_modules; cp -R registry node_modules');
  return { folder, write, env: { ...process.env, PATH: join(folder, "bin") + delimiter + process.env.PATH } };
}
