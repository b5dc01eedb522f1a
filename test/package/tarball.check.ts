// Run by `npm run test:package`. With ENDGATE_PACKAGE set, say to a git URL, that is installed instead.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFile, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { PAGES } from "../docs/pages.ts";
import { ROOT, run, scratchFolder } from "./commands.ts";

const CONSUMER = `
import { readFileSync } from "node:fs";
import { createGame, type Snapshot } from "endgate";
import { applyLiveChanged, connect } from "endgate/client";
import { createCore, solveField } from "endgate/core";
import abi from "endgate/abi.json" with { type: "json" };
import stock from "endgate/stock.json" with { type: "json" };

const game = await createGame({ seed: 7, engine: "wasm-simd", maxLiveEnemies: 2000 });
game.call("wave.start_next", { waveSize: 1000, spawnRate: 64 });
game.tick(20);
const snapshot: Snapshot = game.snapshot();
// @ts-expect-error The types are real, and not any.
snapshot.run.noSuchThing;

const meters: Float64Array = await solveField({ width: 3, height: 1, cost: Uint8Array.of(1, 1, 1), goals: [{ x: 0, y: 0 }] });
const core = await createCore({ width: 8, height: 8, maxLiveEnemies: 1 });
const versions = ["endgate/core.wasm", "endgate/core-scalar.wasm"].map((entry) => {
  const module = new WebAssembly.Module(readFileSync(new URL(import.meta.resolve(entry))));
  return (new WebAssembly.Instance(module).exports.abiVersion as () => number)();
});
const hub = await connect(process.argv[2] ?? "");
const started = await hub.call("wave.start_next", {});
await hub.until(({ run }) => run.activeEnemies > 0);
hub.close();
console.log(JSON.stringify({
  entered: game.enemies().count > 0, meters: [...meters], engine: core.engine, started: started.ok,
  versions: new Set([...versions, abi.constants.ABI_VERSION, stock.abiVersion]).size, apply: typeof applyLiveChanged,
}));
`;

const STRICTLY = ["--strict", "--module", "nodenext", "--target", "es2023", "--types", "node"];

describe("the installed package", () => {
  const scratch = scratchFolder();
  const installed = (...names) => join(scratch.path, "node_modules/endgate", ...names);
  const compile = (...args) => run(scratch.path, join(ROOT, "node_modules/.bin/tsc"), ...STRICTLY, ...args);
  let files;

  before(async () => {
    const [packed] = JSON.parse(await run(ROOT, "npm", "pack", "--json", "--pack-destination", scratch.path));
    files = packed.files.map(({ path }) => path);
    await writeFile(join(scratch.path, "package.json"), '{ "type": "module" }');
    await run(
      scratch.path,
      "npm",
      "install",
      process.env.ENDGATE_PACKAGE ?? packed.filename,
      "@types/node@20",
    );
  });

  it("holds what is built, the docs and the examples, and little else", () => {
    assert.deepEqual(files.filter((path) => !/^(dist|docs|examples)\//.test(path)).sort(), [
      "CHANGELOG.md",
      "LICENSE",
      "README.md",
      "package.json",
    ]);
    assert.deepEqual(
      PAGES.filter((page) => !files.includes(page)),
      [],
    );
  });

  it("has no Redis client, and says what to install for --redis", async () => {
    const packages = await readdir(join(scratch.path, "node_modules"));
    assert.ok(packages.includes("express"));
    assert.deepEqual(
      packages.filter((name) => /redis|bull/.test(name)),
      [],
    );
    for (const command of [["worker"], ["drill"], ["sweep", "--bot", "builder", "--seeds", "1"]]) {
      // No address, so that nothing is dialled whatever happens.
      await assert.rejects(run(scratch.path, "npx", "endgate", ...command, "--redis", "none"), {
        stderr: /^--redis needs BullMQ and ioredis\. Run "npm install bullmq@6 ioredis@6" .*\n$/,
      });
    }
  });

  it("bundles one engine in at most half the size of all three, and each gives the same hash", async () => {
    const scenario = await readFile(installed("examples/javascript/scenario.js"), "utf8");
    async function bundle(entry) {
      const contents = `${scenario.replace('from "endgate/core"', `from "${entry}"`)}
        const { core } = await createSiege();
        for (let tick = 0; tick < 100; tick++) core.tick();
        console.log(core.engine, core.hash());`;
      const outfile = join(scratch.path, "bundle.js");
      const stdin = { contents, resolveDir: scratch.path };
      // The threaded build is a fourth module, which a bundler may split off, so it does not count.
      await build({
        stdin,
        outfile,
        bundle: true,
        minify: true,
        format: "esm",
        external: ["*/threaded-module.js"],
      });
      const bytes = await readFile(outfile);
      const sizes = [bytes.length, gzipSync(bytes).length];
      console.log(`      ${entry}: ${sizes.map((size) => Math.round(size / 1000)).join(" kB, gzipped ")} kB`);
      return { sizes, printed: await run(scratch.path, "node", outfile) };
    }
    const all = await bundle("endgate/core");
    for (const engine of ["wasm-simd", "wasm", "js"]) {
      const { sizes, printed } = await bundle(`endgate/core/${engine}`);
      assert.equal(printed, all.printed.replace("wasm-simd", engine));
      assert.ok(
        sizes.every((size, index) => size <= all.sizes[index] / 2),
        engine,
      );
    }
  });

  it("builds the C example against its header, and that gives the same hash as Node", async () => {
    await run(installed(), "make", "-C", "examples/c");
    const printed = await run(installed(), "examples/c/build/siege");
    assert.match(printed, /^[1-9]\d+ alive, [1-9]\d+ killed, hash [0-9a-f]{16}$/);
    assert.equal(printed, await run(installed(), "node", "examples/javascript/siege.js"));
  });

  it("has a header in strict C99, which declares every export of the module", async () => {
    await run(
      installed(),
      "cc",
      "-std=c99",
      "-pedantic",
      "-Wall",
      "-Wextra",
      "-Werror",
      "-fsyntax-only",
      "dist/endgate.h",
    );
    const listed = (await readFile(installed("dist/endgate.h"), "utf8")).match(/(?<=^ {2}X\(\w+, )\w+/gm);
    const module = new WebAssembly.Module(await readFile(installed("dist/core.wasm")));
    const exported = WebAssembly.Module.exports(module).filter(({ kind }) => kind === "function");
    assert.deepEqual(listed.sort(), exported.map(({ name }) => name).sort());
  });

  it("has modules that need exactly the Wasm features that its docs list", async () => {
    const page = await readFile(installed("docs/runtimes.md"), "utf8");
    const rows = [...page.matchAll(/\| (yes|no) +\| (yes|no) +\| `(.+)`/g)];
    const features = (await run(ROOT, "wasm-validate", "--help")).match(/(?<=--disable-)[\w-]+/g);
    for (const [column, module] of ["dist/core.wasm", "dist/core-scalar.wasm"].entries()) {
      // This shows that it needs none of the features that WABT leaves off by default.
      await run(installed(), "wasm-validate", module);
      const needed = [];
      for (const feature of features)
        await run(installed(), "wasm-validate", `--disable-${feature}`, module).catch(() =>
          needed.push(feature),
        );
      const listed = rows.filter((row) => row[column + 1] === "yes").map((row) => row[3]);
      assert.deepEqual(needed.sort(), listed.sort(), module);
    }
  });

  it("has types that refuse a wrong method or param", async () => {
    await copyFile(join(import.meta.dirname, "typed-calls.ts"), join(scratch.path, "typed-calls.ts"));
    assert.equal(await compile("--noEmit", "typed-calls.ts"), "");
  });

  it("runs a drill", async () => {
    const drill = JSON.parse(
      await run(scratch.path, "npx", "endgate", "drill", "--bodies", "2000", "--ticks", "100", "--json"),
    );
    assert.ok(drill.kills > 0);
  });

  it("serves the game to a strict TypeScript program that imports every entry", async () => {
    const options = ["serve", "--port", "0", "--data-dir", "data", "--log-level", "warn"];
    const server = spawn("node_modules/.bin/endgate", options, {
      cwd: scratch.path,
      stdio: ["ignore", "pipe", "inherit"],
    });
    try {
      const [line] = await once(createInterface({ input: server.stdout }), "line");
      const [url] = /http:\S+/.exec(line);
      const [, script] = /src="([^"]+\.js)"/.exec(await (await fetch(url)).text());
      assert.equal((await fetch(new URL(script, url))).status, 200);

      await writeFile(join(scratch.path, "consumer.ts"), CONSUMER);
      await compile("consumer.ts");
      assert.deepEqual(JSON.parse(await run(scratch.path, "node", "consumer.js", url)), {
        entered: true,
        meters: [0, 1, 2],
        engine: "wasm-simd",
        started: true,
        versions: 1,
        apply: "function",
      });
    } finally {
      server.kill();
      await once(server, "exit");
    }
  });
});
