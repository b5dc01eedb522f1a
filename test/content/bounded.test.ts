import assert from "node:assert/strict";
import { z } from "zod";
import { boundedList } from "../../content/bounded-schemas.ts";
import { contentSchema } from "../../content/files.ts";
import { MAX_FAULTS, pathText, quote, validate } from "../../content/validation.ts";
import { REPLAY_FORMAT } from "../../host/formats/replay.ts";
import { SAVE_FORMAT } from "../../host/formats/save.ts";
import { checkContent, describeProblem, stockContentFiles } from "../../host/index.ts";
import { OPERATIONS } from "../../host/router/operations.ts";
import { must, provingGame, refused } from "../host/play.ts";

/** The places in a JSON Schema where a list, a record or a text may be of any size. */
function* unbounded(node, path) {
  if (typeof node !== "object" || node === null) return;
  const isBounded = {
    array: node.maxItems,
    string: node.maxLength ?? node.enum ?? node.const ?? node.pattern,
    object: node.additionalProperties === false || node.maxProperties || node.propertyNames?.enum,
  };
  if (typeof node.type === "string" && node.type in isBounded && !isBounded[node.type]) yield path;
  for (const [key, child] of Object.entries(node)) yield* unbounded(child, `${path}/${key}`);
}

describe("the bounds on input", () => {
  it("cover every list, record and text of saves, replays, content and params", () => {
    const params = Object.fromEntries(OPERATIONS.map(({ method, params }) => [method, params]));
    const schemas = Object.entries({
      save: SAVE_FORMAT.schema,
      replay: REPLAY_FORMAT.schema,
      ...contentSchema.shape,
      ...params,
    });
    assert.deepEqual(
      schemas.flatMap(([name, schema]) => [...unbounded(z.toJSONSchema(schema, { io: "input" }), name)]),
      [],
    );
  });

  it("stop a check at the first few faults, in lists within lists too", () => {
    let checked = 0;
    const entry = z.int().refine(() => !++checked, "expected less");
    const { faults } = validate(
      boundedList(boundedList(entry, 0, 1000), 0, 1000),
      Array(1000).fill(Array(1000).fill(1)),
    );
    assert.deepEqual([checked, faults.length], [MAX_FAULTS, MAX_FAULTS]);
    assert.deepEqual(faults[3], { path: [0, 3], expected: "expected less" });
  });

  it("keep a list of content's problems short", () => {
    const files = stockContentFiles();
    files["waves.json"].scripts = Array(256).fill({ mix: Array(64).fill({}) });
    assert.equal(checkContent(files).problems.length, MAX_FAULTS);
  });
});

describe("a file's text in a message", () => {
  const TEXT = "a\u009b2J\u202e\u2066\u2028\u007f\u001b";
  const ESCAPED = String.raw`a\u009b2J\u202e\u2066\u2028\u007f\u001b`;

  it("has its control characters escaped, and its letters kept", () => {
    assert.deepEqual(
      [quote(TEXT), pathText(["x", TEXT]), quote("שלום 🏰")],
      [`"${ESCAPED}"`, `x["${ESCAPED}"]`, '"שלום 🏰"'],
    );
    const { problems } = checkContent({ ...stockContentFiles(), [TEXT]: {} });
    assert.ok(describeProblem(problems[0]).startsWith(`${ESCAPED}: `));
  });

  it("is escaped in a refusal that calls a thing by its content's name", async () => {
    const game = await provingGame((content) => (content["characters.json"].roster[0].name = TEXT));
    const save = must(game, "save.export");
    save.roster[0].downed = true;
    must(game, "save.load", { save });
    const message = refused(game, "character_downed", "character.move_to", {
      characterId: "main",
      x: 1,
      y: 1,
    });
    assert.ok(message.startsWith(`${ESCAPED} is down`));
  });
});
