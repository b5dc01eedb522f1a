import assert from "node:assert/strict";
import { migrate } from "../../content/migrations.ts";
import { checkContent, describeProblem, stockContentFiles } from "../../host/index.ts";

describe("migrations", () => {
  const migrations = [(old) => ({ list: [old.item] }), (old) => ({ count: old.list.length })];

  it("lead from any version to the latest, and refuse a newer one", () => {
    const stored = [{ item: "a" }, { list: ["a"] }, { count: 1 }, { count: 1 }];
    const migrated = stored.map((data, index) => migrate(migrations, index + 1, data));
    assert.deepEqual(migrated, [{ count: 1 }, { count: 1 }, { count: 1 }, null]);
  });

  it("leave what they cannot read to the schema", () => {
    assert.deepEqual(migrate(migrations, 2, { list: null }), { list: null });
  });

  it("take content without a version as version 1, and name one from a newer release", () => {
    const files = stockContentFiles();
    const check = (version) => checkContent({ ...files, "manifest.json": { name: "Mod", version } });
    assert.ok(check(1).ok);
    assert.deepEqual(check(1).content, check(undefined).content);
    assert.match(
      describeProblem(check(99).problems[0]),
      /^manifest.json, at version: .*needs a newer Endgate/,
    );
    assert.match(describeProblem(check("1").problems[0]), /at version: expected a number/);
  });
});
