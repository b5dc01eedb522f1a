import assert from "node:assert/strict";
import { createGame } from "../../../host/index.ts";
import { OPERATIONS } from "../../../host/router/operations.ts";
import { TokenBucket } from "../../../server/common/token-bucket.ts";
import { dispatchCall } from "../../../server/room/dispatch.ts";
import { HUB_OPERATIONS } from "../../../server/room/hub-operations.ts";
import { SERVER_OPERATIONS } from "../../../server/room/operations.ts";
import { HUB_ROLES } from "../../../server/room/permissions.ts";

describe("the server's operations", () => {
  let game;
  before(async () => (game = await createGame({ seed: 7, maxLiveEnemies: 50 })));

  function reasonFor(role, method, params, inBatch = false) {
    const ownsServer = role === "serverOwner";
    const permissions = { role: ownsServer ? "owner" : role, ownsServer };
    const client = { permissions, callLimit: new TokenBucket(1, 1) };
    return dispatchCall({ client, store: { game }, inBatch }, method, params).reason;
  }

  it("are the game's and the hub's, and none hides another", () => {
    assert.equal(SERVER_OPERATIONS.size, OPERATIONS.length + Object.keys(HUB_OPERATIONS).length);
  });

  it("are each refused to every lower role, before their params are looked at", () => {
    for (const { method, role } of SERVER_OPERATIONS.values()) {
      assert.deepEqual(
        HUB_ROLES.map((caller) => reasonFor(caller, method, { unknownParam: 1 })),
        HUB_ROLES.map((_, rank) => (rank < HUB_ROLES.indexOf(role) ? "forbidden" : "invalid_params")),
        method,
      );
    }
  });

  it("keep a long query out of a batch", () => {
    game.call("save.load", { save: { ...game.call("save.export").value, scoutingLevel: 3 } });
    assert.equal(reasonFor("player", "wave.rehearse", {}, true), "invalid_request");
  });
});
