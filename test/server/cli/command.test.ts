import assert from "node:assert/strict";
import { MAX_LIST_VALUES, numberList, wholeNumber } from "../../../server/cli/option-parsers.ts";
import { serve } from "../serve.ts";
import { assertRefused, endgate, scratchFolder } from "./endgate.ts";

describe("the endgate command", () => {
  const scratch = scratchFolder();

  it("has help with examples everywhere", async () => {
    for (const command of [
      [],
      ["serve"],
      ["loadtest"],
      ["drill"],
      ["content"],
      ["content", "init"],
      ["content", "check"],
    ]) {
      const { code, stdout } = await endgate(...command, "--help");
      assert.equal(code, 0);
      assert.match(stdout, /^Usage: endgate.*Examples:.*endgate \w+/s);
    }
  });

  const wrongCalls = [
    ["conquer", /unknown command/],
    ["serve --port 70000", /--port.*0 to 65535/],
    ["serve --seed 1.5", /--seed.*whole number/],
    ["serve --public-url https://example.org/game", /without a path/],
    ["serve --content nowhere", /nowhere: it does not exist/],
    ["drill", /--bodies N.*--wave-size N/],
    ["drill --bodies 0", /1 to 2097152/],
    ["drill --bodies 10,000", /write 10000/],
    ["drill --bodies 10 --engine gpu", /wasm-simd, wasm, js/],
    ["drill --bodies 10 --wave-size 10", /cannot be used with/],
    ["drill --wave-size 10 --ticks 10", /cannot be used with/],
    ["drill --wave-size 10 --save nowhere.json", /nowhere.json: it does not exist/],
  ];
  for (const [call, sentence] of wrongCalls) {
    it(`refuses "${call}" in one line`, () => assertRefused(call.split(" "), sentence));
  }

  it("says in a sentence that a port is taken", async () => {
    const server = await serve();
    try {
      const options = ["--port", String(server.port), "--data-dir", scratch("data")];
      await assertRefused(["serve", ...options], /port is taken.*--port/);
    } finally {
      assert.equal(await server.stop("SIGINT"), 0);
    }
  });

  it("reads numbers, lists and ranges as people type them", () => {
    const [number, list] = [wholeNumber(0, 1e6), numberList(0, 1e6)];
    assert.deepEqual(["10000", "10,000", "10_000", " 7 "].map(number), [10_000, 10_000, 10_000, 7]);
    assert.deepEqual(list("0, 5,8-10,1_000"), [0, 5, 8, 9, 10, 1000]);
    assert.equal(list(`1-${MAX_LIST_VALUES}`).length, MAX_LIST_VALUES);
    for (const text of ["", "1,5", "1.000", "-1", "0x10", "1e3"])
      assert.throws(() => number(text), /Expected/);
    for (const text of ["", "1,,2", "5-1", "1-", "1-2-3", `0-${MAX_LIST_VALUES}`])
      assert.throws(() => list(text), /Expected/);
  });
});
