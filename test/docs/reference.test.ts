import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { CLI_OPTIONS_PAGE, cliOptionsPage } from "../../scripts/docs/cli-options.ts";
import { CONTENT_FIELDS_PAGE, contentFieldsPage } from "../../scripts/docs/content-fields.ts";
import { createProgram } from "../../server/cli/program.ts";
import { endgate } from "../server/cli/endgate.ts";
import { read, samples } from "./pages.ts";

describe("the reference", () => {
  it("is current", async () => {
    const remedy = "Run: npx tsx scripts/docs/write.ts";
    assert.equal(readFileSync(CLI_OPTIONS_PAGE, "utf8"), await cliOptionsPage(), remedy);
    assert.equal(readFileSync(CONTENT_FIELDS_PAGE, "utf8"), await contentFieldsPage(), remedy);
  });

  it("covers every subcommand", async () => {
    const [, listed] = (await endgate("--help")).stdout.split(/^(?:Commands|Examples):/m);
    const covered = createProgram().commands.map((command) => command.name());
    assert.deepEqual(listed.match(/(?<=^ {2})\w+/gm), [...covered, "help"]);
  });

  it("draws the layers that the lint enforces", () => {
    const [picture] = samples("docs/architecture.md", "text");
    for (const folder of ["assembly", "host", "server", "ui"]) {
      const [, drawn] = new RegExp(`^${folder}/ +(.*)`, "m").exec(picture);
      const [, enforced] = new RegExp(`^ +${folder}:\\s+"(.*)"`, "m").exec(read("scripts/layers.js"));
      assert.deepEqual(
        drawn.split(" > "),
        enforced.split(" ").filter((layer) => /^[\w-]+$/.test(layer)),
      );
    }
  });
});
