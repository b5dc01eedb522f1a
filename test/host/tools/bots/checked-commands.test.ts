import assert from "node:assert/strict";
import { createGame } from "../../../../host/index.ts";
import { MAX_COMMANDS_A_CALL } from "../../../../host/tools/bots/checked-commands.ts";
import { BotError, playCampaign } from "../../../../host/tools/bots/index.ts";

const yielding = (value) =>
  function* () {
    yield value;
  };

describe("a faulty bot", () => {
  let game;
  before(async () => (game = await createGame()));

  const assertFails = (bot, sentence: RegExp, onRefusal?) =>
    assert.throws(
      () => playCampaign(game, bot, 1, onRefusal),
      (error) => error instanceof BotError && sentence.test(error.message),
    );

  it("is told that it must be a generator of commands", () => {
    for (const plan of [() => {}, () => [], async () => {}, async function* () {}])
      assertFails({ plan }, /plan must be a generator/);
    for (const value of [undefined, null, "building.repair_all", yielding(1)()])
      assertFails({ plan: yielding(value) }, /plan must yield commands/);
  });

  it("may not start a wave or replace its run", () => {
    const hash = game.hash();
    for (const method of ["wave.start_next", "run.start", "map.regenerate", "save.load"])
      assertFails({ plan: yielding({ method, params: {} }) }, new RegExp(`plan sent ${method}, but`));
    assert.equal(game.hash(), hash);
  });

  it("is stopped if it never lets its wave start", () => {
    let refusals = 0;
    function* plan() {
      while (!(yield { method: "plan.undo", params: {} }));
    }
    assertFails({ plan }, /its wave never started\. The last was plan\.undo\.$/, () => refusals++);
    assert.equal(refusals, MAX_COMMANDS_A_CALL);
  });

  it("has what it throws passed on, whatever that is", () => {
    const throwing = (thrown) => () => {
      throw thrown;
    };
    assertFails({ plan: throwing(Object.create(null)) }, /plan threw something that is not an Error/);
    const cause = new RangeError("No.");
    assert.throws(() => playCampaign(game, { *plan() {}, fight: throwing(cause) }, 1), {
      message: "The bot's fight threw RangeError: No.",
      cause,
    });
  });
});
