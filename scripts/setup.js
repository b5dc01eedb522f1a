// Installs and builds whatever is missing or stale. Arguments name the build steps to consider; none means all.
// This file runs before anything is installed, so it and its imports are plain JavaScript on Node alone.
import { execSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { isInstalled } from "./build/install.js";
import { refresh } from "./build/refresh.js";

process.chdir(join(import.meta.dirname, ".."));

/** @param {string} command */
const shell = (command) => () => void execSync(command, { stdio: ["ignore", 2, 2] });

if (!isInstalled()) {
  console.error("Installing the dependencies…");
  shell("npm ci --include=dev --ignore-scripts --no-audit --no-fund")();
}

/** @type {import("./build/refresh.js").Step[]} */
const steps = [
  {
    name: "core",
    inputs: ["package-lock.json", "asconfig.json", "assembly", "scripts/build"],
    outputs: ["host/engine/built", "dist/core.wasm", "dist/core-scalar.wasm"],
    run: shell("npx tsx scripts/build/core.ts"),
  },
  {
    name: "library",
    inputs: ["package-lock.json", "tsconfig.json", "tsconfig.build.json", "content", "host", "server"],
    outputs: ["dist/content", "dist/host", "dist/server"],
    run() {
      shell("npx tsc -p tsconfig.build.json")();
      chmodSync("dist/server/cli/main.js", 0o755);
    },
  },
  {
    name: "tables",
    inputs: ["content", "host/engine", "scripts/build"],
    outputs: ["dist/abi.json", "dist/stock.json"],
    run: shell("npx tsx scripts/build/tables.ts"),
  },
  {
    name: "shell",
    inputs: ["package-lock.json", "ui", "server/protocol"],
    outputs: ["dist/ui"],
    run: shell("npx vite build ui --logLevel warn"),
  },
  {
    // It lies inside the shell's output, so it comes after the shell and is rebuilt with it.
    name: "lab",
    inputs: [
      "package-lock.json",
      "ui/lab",
      "ui/theme.css",
      "host/battle",
      "host/compare",
      "host/engine",
      "host/siege",
    ],
    outputs: ["dist/ui/lab"],
    run: shell("npx vite build ui/lab --logLevel warn"),
  },
];

const wanted = process.argv.slice(2);
for (const step of steps) {
  if (wanted.length === 0 || wanted.includes(step.name)) await refresh(step);
}
