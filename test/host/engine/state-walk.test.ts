import assert from "node:assert/strict";
import { addStateWalk, ALL_STATE } from "../../../scripts/build/state-walk.ts";

const PATH = "assembly/combat/relics.ts";
const build = (text) => addStateWalk(new Map([[PATH, `${text}\nconst relics = new Relics();`]]));

describe("the build's walk over the core's state", () => {
  it("reaches every field of a new state object, but not those that are tagged", () => {
    const built = build(`
      enum Kind { A }
      class Relic { private kind: Kind = 0; }
      class Relics {
        all: Relic[] = [];
        private used: bool = false;
        /** By slot. @perSlot */
        marks: Bytes = bytes(0);
        /** @live this.used ? 2 : 0 */
        sums: Totals = totals(9);
        /** @scratch */
        ticket: u64 = 0;
      }`);
    const text = built.get(PATH);
    for (const part of ["this.kind =", "this.all[$index].carry", "this.used =", "relics.carryColumns("])
      assert.ok(text.includes(part), part);
    assert.match(text, /column\(this\.marks, [^;]*PerSlot\), 1\)/);
    assert.match(text, /column\(this\.sums, [^;]*this\.used \? 2 : 0, 8\)/);
    assert.doesNotMatch(text, /this\.ticket/);
    assert.match(built.get(ALL_STATE), /combat\/relics"/);
  });

  it("gives another id to other source", () => {
    const [one, other] = [1, 2].map((n) => build(`class Relics { n: i32 = ${n}; }`).get(ALL_STATE));
    assert.notEqual(one, other);
  });

  it("fails on state that it could not carry", () => {
    for (const source of [
      "class Relics { share: f64 = 0; }",
      "class Relics { ids: i32[] = []; }",
      "class Relics { count = 0; }",
      "class Relic {} class Relics { best: Relic | null = null; }",
      "class Relic {} class Relics extends Relic {}",
      "class Relics { constructor(private count: i32 = 0) {} }",
      "class Relic {} class Relics { best: Relic = new Relic(); take(it: Relic): void { this.best = it; } }",
      "class Relic {} class Relics { best: Relic = new Relic(); } function f(it: Relic): void { relics.best = it; }",
    ]) {
      assert.throws(() => build(source), /relics\.ts: a snapshot cannot carry/, source);
    }
  });
});
