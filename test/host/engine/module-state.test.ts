import assert from "node:assert/strict";
import { checkModuleState, exportModuleState } from "../../../scripts/build/module-state.ts";

describe("the JavaScript build of the core", () => {
  it("lists every state object, however it is laid out", () => {
    const built = exportModuleState(
      "var a = 1, b = new B();\nvar c =\n  new C;\nfunction f() {\nvar d = new D(); }",
    );
    assert.match(built, /^const a = 1, b/);
    assert.match(built, /stateObjects: object\[\] = \[b, c\]/);
  });

  it("refuses state that it could not swap between worlds", () => {
    checkModuleState("good.ts", "export const A = -(1 << Role.Wall) | B;\nconst pool = new Pool();");
    for (const source of [
      "let count = 0;",
      "const column = ints(8);",
      "const list = [1];",
      "const effects = new TimedEffects(16);",
      "class Pool { static count = 0; }",
      "namespace pool { export let count = 0; }",
    ]) {
      assert.throws(() => checkModuleState("bad.ts", source), /bad\.ts: keep state/, source);
    }
  });
});
