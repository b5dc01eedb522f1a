import assert from "node:assert/strict";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { checkContent, CONTENT_FILES, stockContentFiles } from "../../../host/index.ts";
import { readContentFolders } from "../../../server/content/folder.ts";
import { writeContentFolder } from "../../../server/content/write-folder.ts";
import { MAX_FILE_BYTES } from "../../../server/common/text-file.ts";
import { UserError } from "../../../server/common/user-error.ts";
import { scratchFolder } from "../cli/endgate.ts";

const refusal = (sentence) => (error) =>
  error instanceof UserError && (assert.match(error.message, sentence), true);

describe("a content folder", () => {
  const path = scratchFolder();
  let clean;
  before(async () => {
    await writeContentFolder(path("mod"));
    clean = await readFile(path("mod", "goblins.json"), "utf8");
  });

  async function readWith(goblins) {
    await writeFile(path("mod", "goblins.json"), goblins);
    return structuredClone((await readContentFolders([path("mod")])).files);
  }

  it("starts as the stock content, and each file names a schema that is there", async () => {
    const files = await readWith(clean);
    for (const [name, stock] of Object.entries(stockContentFiles())) {
      const { $schema, ...json } = files[name];
      assert.deepEqual(json, stock);
      const { properties } = JSON.parse(await readFile(path("mod", $schema), "utf8"));
      assert.ok(Object.keys(files[name]).every((key) => key in properties));
    }
  });

  it("is never written over a file", async () => {
    await mkdir(path("mine"));
    await writeFile(path("mine", "waves.json"), "mine");
    await assert.rejects(
      writeContentFolder(path("mine")),
      refusal(/waves\.json exists, so nothing was written/),
    );
    await assert.rejects(writeContentFolder(path("mine", "waves.json")), refusal(/in the way/));
    assert.deepEqual(await readdir(path("mine")), ["waves.json"]);
    assert.equal(await readFile(path("mine", "waves.json"), "utf8"), "mine");
  });

  const kept = {
    "a byte-order mark and CRLF": (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    "tabs and keys in another order": (text) =>
      JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).reverse()), null, "\t"),
    "comments and trailing commas": (text) => `// mine\n${text.replace(/\n}/, ", /* end */ }")}`,
  };
  for (const [name, change] of Object.entries(kept)) {
    it(`reads the same with ${name}`, async () => {
      assert.deepEqual(await readWith(change(clean)), await readWith(clean));
    });
  }

  const broken = [
    ["is cut short", (text) => text.slice(0, 900), /goblins\.json:\d+: the file ends too soon/],
    ["is empty", () => "", /goblins\.json:1: the file is empty/],
    ["lacks a comma", (text) => text.replace(",", ""), /goblins\.json:3: expected a comma/],
    ["has curly quotes", (text) => text.replace('"Scout"', "“Scout”"), /straight double quotes/],
    ["gives a key twice", (text) => text.replace('"hp"', '"hp": 1, "hp"'), /"hp" only once/],
    ["is UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le"), /not UTF-8/],
    ["is too large", (text) => text + " ".repeat(MAX_FILE_BYTES), /larger than 16 MB/],
    ["nests without end", () => "[".repeat(100_000), /at most 32 levels/],
    ["holds values without end", () => `[${"{},".repeat(5e6)}]`, /at most 200000 values/],
    ["gives a key of control characters twice", () => '{"\u202e":1,"\u202e":1}', /"\\u202e" only once/],
    ["is a list", () => "[]", /goblins\.json:1: expected an object/],
    ["has an unknown key", (text) => text.replace('"hp"', '"helmet": 1, "hp"'), /templates\[0\].*"helmet"/],
  ];
  for (const [name, change, sentence] of broken) {
    it(`names the cause when a file ${name}`, () =>
      assert.rejects(readWith(change(clean)), refusal(sentence)));
  }

  it("names the line and the path of a value out of range", async () => {
    const line = clean.split("\n").findIndex((text) => text.includes('"hp"')) + 1;
    await assert.rejects(readWith(clean.replace(/"hp": \d+/, '"hp": 0')), {
      message: `${path("mod", "goblins.json")}:${line}: at templates[0].hp, expected at least 1, found 0.`,
    });
  });

  it("names a file that the game does not read", async () => {
    await readWith(clean);
    await writeFile(path("mod", "towers.json"), "{}");
    assert.deepEqual((await readContentFolders([path("mod")])).warnings(), [
      `${path("mod")}: warning: the game does not read "towers.json".`,
    ]);
  });

  it("takes a file that is missing from the stock content, and says so if that fails", async () => {
    const whole = await readContentFolders([path("mod")]);
    await rm(path("mod", "land.json"));
    const partial = await readContentFolders([path("mod")]);
    assert.deepEqual([whole.isOnStock, partial.isOnStock], [false, true]);
    assert.deepEqual(checkContent(partial.files).content, checkContent(whole.files).content);
    await assert.rejects(readWith(clean.replace(/"hp": \d+/, '"hp": 0')), refusal(/lacks land\.json, so/));
  });
});

describe("the folder of a partial mod", () => {
  const path = scratchFolder();
  let made = 0;

  async function folderWith(files) {
    const folder = path(`mod-${++made}`);
    await mkdir(folder);
    for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
    return folder;
  }

  it("starts with files that change only the name, and schemas that take a mod and refuse a wrong one", async () => {
    await writeContentFolder(path("Ogres"), { partial: true });
    const { files } = await readContentFolders([path("Ogres")]);
    const stock = checkContent(stockContentFiles()).content;
    assert.deepEqual(checkContent(files).content, { ...stock, manifest: { name: "Ogres" } });

    const schema = z.fromJSONSchema(
      JSON.parse(await readFile(path("Ogres/schemas/goblins.schema.json"), "utf8")),
    );
    const takes = (json) => schema.safeParse(json).success;
    assert.ok(takes({ morale: null, templates: { A: { $like: "B", look: { scale: 2 } }, C: null } }));
    assert.ok(takes(stockContentFiles()["goblins.json"]));
    assert.ok(!takes({ templates: { A: { look: { size: 2 } } } }) && !takes({ templates: { A: { hp: 0 } } }));
  });

  it("has a problem laid at its own folder and line", async () => {
    const first = await folderWith({ "economy.json": '{ "startingEnergy": 1 }' });
    const second = await folderWith({
      "structures.json": '{ "towers": { "arrow": { "tiers": {\n"0": null,\n"1": {\n"price": 0 } } } } }',
    });
    await assert.rejects(readContentFolders([first, second]), {
      message: `${join(second, "structures.json")}:4: at towers.arrow.tiers[1].price, expected at least 1, found 0.`,
    });
  });

  it("has a warning laid at its line", async () => {
    const folder = await folderWith({
      "goblins.json": '{ "templates": { "GoblinScout": {},\n"mud-imp": { "$like": "GoblinScout" } } }',
    });
    assert.deepEqual((await readContentFolders([folder])).warnings(), [
      `${join(folder, "goblins.json")}:2: warning: at templates["mud-imp"], expected none, since it has no effect until a wave's mix names it.`,
    ]);
  });

  const everyFile = Object.fromEntries(CONTENT_FILES.map((file) => [file, "{}"]));
  const refused = [
    ["holds no content", { "notes.txt": "" }, /holds none of manifest\.json/],
    [
      "has a file with a capital",
      { "Goblins.json": "{}", "land.json": "{}" },
      /not read; name it goblins\.json/,
    ],
    ["has a file that Notepad named", { "goblins.json.txt": "{}" }, /not read; name it goblins\.json/],
    ["has every file", everyFile, /put "partial": true in its manifest\.json/],
    [
      "gives a list to add to one",
      { "goblins.json": '{ "templates": [{ "id": "Imp" }] }' },
      /write \{ "Imp": /,
    ],
    [
      "removes what another file names",
      { "goblins.json": '{ "templates": { "GoblinScout": null } }' },
      /in the waves\.json that it builds on, at scripts\.\w+\.mix\.GoblinScout\.template, expected one of/,
    ],
  ];
  for (const [name, files, sentence] of refused) {
    it(`says what to do if it ${name}`, async () =>
      assert.rejects(readContentFolders([await folderWith(files)]), refusal(sentence)));
  }
});
