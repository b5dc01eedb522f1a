import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratchFolder } from "../server/cli/endgate.ts";
import { read, ROOT, samples } from "./pages.ts";

/** Makes a recipe's edits, and returns the files that it touched. */
function follow(recipe, pathOf) {
  const edits = recipe.split(/^--- /m).slice(1);
  const touched = edits.map((edit) => {
    const [file, ...lines] = edit.trimEnd().split("\n");
    const without = (mark) => lines.flatMap((line) => (line[0] === mark ? [] : line.slice(1))).join("\n");
    const text = existsSync(pathOf(file)) ? readFileSync(pathOf(file), "utf8") : "";
    const parts = text ? text.split(without("+")) : ["", ""];
    assert.equal(parts.length, 2, `${file} should hold this once:\n${without("+")}`);
    writeFileSync(pathOf(file), parts.join(without("-")));
    return file;
  });
  return new Set(touched);
}

describe("the recipes, followed on a copy of the source", () => {
  const scratch = scratchFolder();
  let endgate, touched;

  before(async () => {
    for (const name of ["host", "content", "package.json"])
      cpSync(join(ROOT, name), scratch(name), { recursive: true });
    symlinkSync(join(ROOT, "node_modules"), scratch("node_modules"));
    touched = samples("docs/architecture.md", "diff").map((recipe) => follow(recipe, scratch).size);
    endgate = await import(pathToFileURL(scratch("host/index.ts")).href);
  });

  async function gameAfterLoss() {
    const game = await endgate.createGame({ maxLiveEnemies: 1000 });
    game.call("wave.start_next", { waveSize: 1000, spawnRate: 512 });
    while (game.run().phase === "combat") game.tick();
    return game;
  }

  it("touch at most three files for a command, and four for a saved field", () => {
    assert.ok(touched.length === 2 && touched[0] <= 3 && touched[1] <= 4, String(touched));
  });

  it("give a command that charges and can be undone", async () => {
    const game = await gameAfterLoss();
    const saved = () => game.call("save.export").value;
    const { energy, energyAdvance } = saved();
    assert.ok(energyAdvance > 0);
    assert.equal(game.call("wave.repay_advance").value.price, energyAdvance);
    assert.deepEqual([saved().energy, saved().energyAdvance], [energy - energyAdvance, 0]);
    game.call("plan.undo");
    assert.deepEqual([saved().energy, saved().energyAdvance], [energy, energyAdvance]);
  });

  it("give a field that is saved, and that old saves gain", async () => {
    const game = await gameAfterLoss();
    const lossesAfterLoading = (save) => {
      const loaded = game.call("save.load", { save });
      assert.ok(loaded.ok, loaded.message);
      return game.call("save.export").value.losses;
    };
    const own = JSON.stringify(game.call("save.export").value);
    const old = ["late-game", "pending-drill"].map((name) => read(`test/fixtures/v1/${name}.json`));
    assert.deepEqual([...old, own].map(lossesAfterLoading), [0, 0, 1]);
  });

  it("leave old replays verifying", async () => {
    const game = await (await import("../../host/index.ts")).createGame();
    game.call("wave.start_next");
    game.tick(20);
    assert.equal((await endgate.verifyReplay(game.call("replay.export").value)).value.verified, true);
  });
});
