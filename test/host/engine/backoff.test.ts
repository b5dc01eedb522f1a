import assert from "node:assert/strict";
import { Backoff } from "../../../host/engine/threads/backoff.ts";

/** The share of passes that are shared, if helpers run this many tasks of each and stall in one of ten. */
function sharedShare(tasks, stallMs) {
  const backoff = new Backoff();
  let shared = 0;
  for (let pass = 0; pass < 10_000; pass++)
    if (!backoff.skipsPass()) backoff.record(tasks, ++shared % 10 === 0 ? stallMs : 0);
  return shared / 10_000;
}

describe("backing off from helpers", () => {
  it("never happens while they save more than waiting for them costs", () => {
    assert.equal(sharedShare(0, 0), 1);
    assert.equal(sharedShare(5, 0), 1);
    assert.equal(sharedShare(250, 4), 1);
  });

  it("leaves nearly all passes to one thread when they do not, but keeps trying", () => {
    const share = sharedShare(5, 4);
    assert.ok(share > 0.01 && share < 0.05, `${share}`);
  });
});
