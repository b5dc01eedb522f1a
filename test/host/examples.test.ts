import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as endgate from "../../host/index.ts";

const AsyncFunction = (async () => {}).constructor;

describe("the examples in the docs", () => {
  for (const page of ["library.md", "saves.md", "war-table.md"]) {
    it(`print what ${page} says they do`, async () => {
      const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8");
      const examples = [...text.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
      assert.ok(examples.length > 0);
      for (const code of examples) {
        const printed = [];
        const run = AsyncFunction(
          "endgate",
          "console",
          code.replace(/import (.*) from "endgate"/, "const $1 = endgate"),
        );
        await run(endgate, { log: (value) => printed.push(String(value)) });
        assert.deepEqual(
          printed,
          [...code.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, said]) => said),
        );
      }
    });
  }
});
