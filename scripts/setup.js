// Installs and builds whatever is missing or stale. Arguments name the build steps to consider; none means all.
// This file runs before anything is installed, so it and its imports are plain JavaScript on Node alone.
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { requireSupportedNode } from "../server/common/node-version.js";
import { surviveClosedTerminal, stopWithNpm } from "../server/common/signals.js";
import { CommandFailure, node } from "./build/command.js";
import { withDependencies } from "./build/install.js";
import { refresh } from "./build/refresh.js";

requireSupportedNode();
stopWithNpm();
surviveClosedTerminal();
process.chdir(join(import.meta.dirname, ".."));

/** @param {string} script */
const tsx = (script) => () => node("--import", "tsx", script);
/** @param {string} root */
const vite = (root) => () => node("node_modules/vite/bin/vite.js", "build", root, "--logLevel", "warn");

/** @type {import("./build/refresh.js").Step[]} */
const steps = [
  {
    name: "core",
    inputs: ["package-lock.json", "asconfig.json", "assembly", "scripts/build", "host/engine/threads"],
    outputs: ["host/engine/built", "dist/core.wasm", "dist/core-scalar.wasm"],
    run: tsx("scripts/build/core.ts"),
  },
  {
    name: "library",
    inputs: ["package-lock.json", "tsconfig.json", "tsconfig.build.json", "content", "host", "server"],
    outputs: ["dist/content", "dist/host", "dist/server"],
    async run() {
      await node("node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json");
      chmodSync("dist/server/cli/main.js", 0o755);
    },
  },
  {
    name: "tables",
    inputs: ["assembly", "content", "host/engine", "scripts/build"],
    outputs: ["dist/abi.json", "dist/endgate.h", "dist/stock.json"],
    run: tsx("scripts/build/tables.ts"),
  },
  {
    name: "shell",
    inputs: ["package-lock.json", "ui", "server/protocol"],
    outputs: ["dist/ui"],
    run: vite("ui"),
  },
  {
    // It lies inside the shell's output, so it comes after the shell and is rebuilt with it.
    name: "lab",
    inputs: [
      "package-lock.json",
      "ui/browsers.ts",
      "ui/lab",
      "ui/theme.css",
      "host/battle",
      "host/tools",
      "host/engine",
      "host/common",
      "host/rules/version.ts",
    ],
    outputs: ["dist/ui/lab"],
    run: vite("ui/lab"),
  },
];

const wanted = process.argv.slice(2);
try {
  await withDependencies(async () => {
    for (const step of steps) {
      if (wanted.length === 0 || wanted.includes(step.name)) await refresh(step);
    }
  });
} catch (error) {
  if (!(error instanceof CommandFailure)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
