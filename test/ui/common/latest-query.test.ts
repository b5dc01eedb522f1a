import assert from "node:assert/strict";
import { mock } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { LatestQuery } from "../../../ui/common/latest-query.svelte.ts";

describe("queries that keep only the latest", () => {
  beforeEach(() => {
    Object.assign(globalThis, { $state: { raw: (value) => value } });
    mock.timers.enable({ apis: ["setTimeout", "Date"] });
    mock.method(performance, "now", () => Date.now());
  });
  afterEach(() => {
    mock.reset();
    Reflect.deleteProperty(globalThis, "$state");
  });
  const pass = async (ms, each = () => {}) => {
    for (let at = 0; at < ms; at += 10) {
      each();
      mock.timers.tick(10);
      await settle();
    }
  };

  it("take a third of the server's time however fast the subject changes, and end on the latest", async () => {
    const query = new LatestQuery(2);
    let [subject, asked] = [0, 0];
    await pass(2950, () => {
      const about = ++subject;
      query.ask(() => new Promise((answer) => (asked++, setTimeout(answer, 100, about))));
    });
    assert.equal(asked, 10);
    await pass(400);
    assert.equal(query.answer, subject);
  });

  it("ask again when the server was too busy, unless cancelled", async () => {
    const query = new LatestQuery();
    let asked = 0;
    query.ask(async () => (query.askAgainIn(100), ++asked));
    await pass(250);
    query.ask(null);
    await pass(250);
    assert.deepEqual([asked, query.answer], [3, null]);
  });
});
