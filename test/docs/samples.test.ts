import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import WebSocket from "ws";
import * as simdCore from "../../host/engine/entries/wasm-simd.ts";
import * as core from "../../host/engine/index.ts";
import * as endgate from "../../host/index.ts";
import * as bots from "../../host/tools/bots/index.ts";
import { leafCommands } from "../../scripts/docs/cli-options.ts";
import { createProgram } from "../../server/cli/program.ts";
import * as client from "../../server/protocol/index.ts";
import { serve } from "../server/serve.ts";
import { CODE_BLOCK, PAGES, read, ROOT, samples } from "./pages.ts";

const AsyncFunction = (async () => {}).constructor;
const MODULES = {
  endgate,
  "endgate/bots": bots,
  "endgate/core": core,
  "endgate/core/wasm-simd": simdCore,
  "endgate/client": client,
};

/** Runs a sample, and holds what it prints to the comments after its `console.log` statements. */
async function run(code) {
  const printed = [];
  const body = code.replace(/import (.*) from (".*")/g, "const $1 = modules[$2]");
  await AsyncFunction("modules", "console", body)(MODULES, { log: (value) => printed.push(String(value)) });
  const promised = [...code.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, said]) => said);
  if (promised.length > 0) assert.deepEqual(printed, promised);
  else assert.ok(printed.length > 0 && !printed.includes("undefined"), String(printed));
}

describe("the samples in the docs", () => {
  for (const page of PAGES.filter((it) => it !== "docs/hub.md" && samples(it, "js").length > 0)) {
    it(`print what ${page} says they do`, async () => {
      for (const code of samples(page, "js")) await run(code);
    });
  }

  it("work against a server, in docs/hub.md", async () => {
    const server = await serve();
    try {
      const socket = new WebSocket(...client.hubAddress(server.url));
      await once(socket, "open");
      const [request] = samples("docs/hub.md", "json");
      const answer = new Promise((resolve) =>
        socket.on(
          "message",
          (data) =>
            /^\{.*"id":1[,}]/.test(data) && /"(result|error)"/.test(data) && resolve(JSON.parse(data)),
        ),
      );
      socket.send(request);
      assert.ok("result" in (await answer));

      const hub = await client.connect(server.url);
      await hub.call("run.set_speed", { speed: 16 });
      for (const code of samples("docs/hub.md", "js")) await run(code.replace(/http:\S+KEY/, server.url));
      hub.close();
      socket.close();
    } finally {
      await server.stop();
    }
  });

  it("give only commands that the real parser accepts, and scripts that exist", () => {
    const { scripts } = JSON.parse(read("package.json"));
    const lines = PAGES.flatMap((page) => samples(page, "sh")).flatMap((code) => code.trim().split("\n"));
    for (const line of lines) {
      const [tool, ...words] = line.replace(/^npx | +# .*| > \S+$|"/g, "").split(" ");
      if (tool === "npm") assert.ok(words[words[0] === "run" ? 1 : 0] in scripts, line);
      else if (tool === "mocha" || tool === "tsx") assert.ok(existsSync(join(ROOT, words[0])), line);
      else {
        assert.equal(tool, "endgate", line);
        const program = createProgram().exitOverride();
        let reached = false;
        for (const command of leafCommands(program))
          command.exitOverride().action(() => void (reached = true));
        program.parse(words, { from: "user" });
        assert.ok(reached, line);
      }
    }
  });

  it("are all of a kind that some test reads", () => {
    const elsewhere = PAGES.flatMap((page) =>
      [...read(page).matchAll(CODE_BLOCK)].flatMap(([, kind]) =>
        /^(js|sh)$/.test(kind) ? [] : `${page} ${kind}`,
      ),
    );
    assert.deepEqual([...new Set(elsewhere)].sort(), [
      "docs/architecture.md diff", // recipes.test.ts
      "docs/architecture.md text", // reference.test.ts
      "docs/hosting.md nginx", // server/hosting.test.ts
      "docs/hub.md json",
      "docs/modding.md json", // server/cli/modding.test.ts
      "docs/modding.md text", // the same
    ]);
  });
});
