// Run by `npm run test:package`. With ENDGATE_PACKAGE set, say to a git URL, that is installed instead.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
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

describe("the installed package", () => {
  const scratch = scratchFolder();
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

  it("holds what is built, and little else", () => {
    assert.deepEqual(files.filter((path) => !path.startsWith("dist/")).sort(), [
      "CHANGELOG.md",
      "LICENSE",
      "README.md",
      "package.json",
    ]);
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
      const strictly = ["--strict", "--module", "nodenext", "--target", "es2023", "--types", "node"];
      await run(scratch.path, join(ROOT, "node_modules/.bin/tsc"), ...strictly, "consumer.ts");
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
