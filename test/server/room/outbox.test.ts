import assert from "node:assert/strict";
import fc from "fast-check";
import { Outbox } from "../../../server/room/outbox.ts";

/** The pushes for each client's messages, added one client after another. */
function pushesFor(byClient: string[][]) {
  const outbox = new Outbox();
  byClient.forEach((messages, client) => messages.forEach((message) => outbox.add(message, client)));
  return outbox.pushes;
}

describe("a room's outbox", () => {
  it("gives each client its messages in order, whatever the others are sent", () => {
    const messages = fc.array(fc.constantFrom("snapshot", "bodies", "density", "deaths"));
    const property = fc.property(fc.array(messages), (byClient) => {
      const pushes = pushesFor(byClient);
      const got = (client: number) => pushes.filter(([, to]) => to.includes(client)).map(([it]) => it);
      assert.deepEqual([...byClient.keys()].map(got), byClient);
    });
    fc.assert(property, { seed: 1 });
  });

  it("holds one copy for all who are sent the same", () => {
    const update = ["snapshot", "bodies"];
    assert.deepEqual(pushesFor([["bodies"], update, update, update]), [
      ["bodies", [0]],
      ["snapshot", [1, 2, 3]],
      ["bodies", [1, 2, 3]],
    ]);
  });
});
