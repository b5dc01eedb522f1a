import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import semver from "semver";
import { nodeVersionError } from "../../server/common/node-version.js";
import { runsInForeground } from "../../server/common/signals.js";
import { scratchFolder } from "../server/cli/endgate.ts";
import { ENDGATE } from "../server/serve.ts";
import { makeCheckout, ROOT } from "./checkout.ts";

const { packages } = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8"));
const { engines } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

describe("the Node that Endgate needs", () => {
  it("is what package.json says, as npm reads it", () => {
    for (const version of "18.20.8 20.18.3 20.19.0 20.20.2 21.7.3 22.0.0 22.11.0 22.12.0 23.0.0 100.0.0".split(
      " ",
    ))
      assert.equal(
        nodeVersionError(version, engines.node) === null,
        semver.satisfies(version, engines.node),
        version,
      );
  });

  it("suits every package that the game runs on, and the bundler", () => {
    const needed = Object.entries(packages).filter(
      ([path, { dev }]) => !dev || /\/(vite|rolldown)$/.test(path),
    );
    const unsuited = needed.filter(
      ([, it]) => it.engines?.node && !semver.subset(engines.node, it.engines.node),
    );
    assert.deepEqual(
      unsuited.map(([path]) => path),
      [],
    );
  });

  it("is asked for in one sentence, by the setup script and by the command", () => {
    const pretend = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"22.11.0"})';
    for (const call of [
      [join(ROOT, "scripts/setup.js"), "nothing"],
      [ENDGATE, "--version"],
    ]) {
      const { status, stdout, stderr } = spawnSync(process.execPath, ["--import", pretend, ...call], {
        encoding: "utf8",
      });
      const sentence =
        "Endgate needs Node 20.19 or a later 20, or 22.12 or anything later, but this is Node 22.11.0.\n";
      assert.deepEqual([status, stdout, stderr], [1, "", sentence]);
    }
  });
});

describe("the setup script", () => {
  const scratch = scratchFolder();

  function buildShell({ folder, env }) {
    const { status, stderr } = spawnSync(process.execPath, ["scripts/setup.js", "shell"], {
      cwd: folder,
      env,
      encoding: "utf8",
    });
    return { status, installs: stderr.split("npm ci ran").length - 1, stderr };
  }

  it("installs again when a package is gone, or a build tool cannot load", () => {
    const checkout = makeCheckout(scratch("broken"));
    for (const [damage, expected] of [
      [() => {}, 0],
      [() => rmSync(scratch("broken/node_modules/vite"), { recursive: true }), 1],
      [
        () => checkout.write("node_modules/vite/index.js", 'throw new Error("Cannot find native binding.")'),
        1,
      ],
    ] as const) {
      damage();
      const { status, installs, stderr } = buildShell(checkout);
      assert.deepEqual([status, installs], [0, expected], stderr);
    }
  });

  it("leaves sound tools alone when the source is at fault", () => {
    const checkout = makeCheckout(scratch("faulty"));
    checkout.write("node_modules/vite/bin/vite.js", 'console.error("A syntax error."); process.exit(1)');
    const { status, installs, stderr } = buildShell(checkout);
    assert.deepEqual([status, installs], [1, 0]);
    assert.match(stderr, /A syntax error\.\nSetup stopped, because this failed: .*vite.*\n$/);
  });
});

describe("SIGTERM to npm", () => {
  const scratch = scratchFolder();
  const groups: number[] = [];
  after(() => groups.forEach((group) => process.kill(-group, "SIGKILL")));

  /** Resolves with the output, whose pipes close only when every process that npm started has ended. */
  async function stopAt(sign: RegExp, cwd: string) {
    const npm = spawn("npm", ["start", "--", "--port", "0", "--data-dir", "data", "--log-level", "info"], {
      cwd,
      detached: true,
    });
    groups.push(npm.pid!);
    let output = "";
    for (const stream of [npm.stdout, npm.stderr])
      stream.on("data", (text) => sign.test((output += text)) && !npm.killed && npm.kill("SIGTERM"));
    await once(npm, "close");
    groups.pop();
    return output;
  }

  it("stops the server of `npm start`, which saves first", async () => {
    assert.match(await stopAt(/is ready/, makeCheckout(scratch("serving")).folder), /is ready.*Room closed/s);
  });

  it("stops the build of `npm start`, and no server starts", async () => {
    const checkout = makeCheckout(scratch("building"));
    checkout.write(
      "node_modules/tsx/index.js",
      'console.log("Compiling"); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)',
    );
    const output = await stopAt(/Compiling/, checkout.folder);
    assert.match(output, /Compiling/);
    assert.doesNotMatch(output, /the library|is ready/);
  });

  it("is meant only for a command that npm's shell waits for", () => {
    const isMeant = (script) => runsInForeground(script, "/app/node_modules/.bin/endgate");
    for (const script of [
      '"endgate"',
      "tsc && PORT=1 endgate serve >log 2>&1",
      "node --inspect .bin/endgate serve",
    ])
      assert.ok(isMeant(script), script);
    for (const script of ["", "endgate serve & sleep 1", "setsid -f endgate serve", "mocha"])
      assert.ok(!isMeant(script), script);
  });
});
