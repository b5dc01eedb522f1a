import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { escapeForTerminal } from "../../../server/common/terminal-escaping.ts";
import { endgate, scratchFolder } from "../cli/endgate.ts";

const RAW = "\u001b\u009b\u202e\u2066\r\u007f";
const ESCAPED = String.raw`\u001b\u009b\u202e\u2066\u000d\u007f`;
const assertHarmless = (text: string) =>
  assert.deepEqual(
    [...text].filter((it) => RAW.includes(it)),
    [],
  );

describe("text on its way to a terminal", () => {
  const scratch = scratchFolder();

  it("keeps its letters, lines and emoji, and JSON keeps its meaning", () => {
    const plain = "Größe\tשלום 👩‍🌾\n█░";
    assert.equal(escapeForTerminal(plain + RAW), plain + ESCAPED);
    const value = { [RAW]: `\\${RAW}` };
    assert.deepEqual(JSON.parse(escapeForTerminal(JSON.stringify(value))), value);
  });

  it("is escaped in a file's name, an option, a result and JSON", async () => {
    await writeFile(scratch("replay.json"), JSON.stringify({ format: RAW, version: RAW, [RAW]: 1 }));
    const [name, option, result, json] = await Promise.all([
      endgate("replay", scratch(RAW)),
      endgate("drill", "--engine", RAW),
      endgate("content", "init", scratch(`mod${RAW}`)),
      endgate("replay", scratch("replay.json"), "--json"),
    ]);
    for (const { stdout, stderr } of [name, option, result, json]) assertHarmless(stdout + stderr);
    for (const text of [name.stderr, option.stderr, result.stdout]) assert.ok(text.includes(ESCAPED), text);
    assert.equal(JSON.parse(json.stdout).verified, false);
  });

  it("is escaped in the log, and in the error that ends a command", async () => {
    const built = (file) => JSON.stringify(new URL(`../../../dist/server/${file}`, import.meta.url));
    const script = `
      (await import(${built("common/log.js")})).log.error({ name: process.argv[1] });
      (await import(${built("common/terminal-escaping.js")})).escapeConsoleOutput();
      setImmediate(() => { throw new Error(process.argv[1]); });`;
    const env = { ...process.env, ENDGATE_LOG_LEVEL: "info" };
    const { code, stderr } = await promisify(execFile)(
      process.execPath,
      ["--input-type=module", "-e", script, RAW],
      { env },
    ).catch((error) => error);
    assertHarmless(stderr);
    const [line, crash] = stderr.split("\n");
    assert.deepEqual([code, JSON.parse(line).name, crash], [1, RAW, `Error: ${ESCAPED}`]);
  });
});
