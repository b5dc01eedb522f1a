import assert from "node:assert/strict";
import { BOTS } from "../../../../host/tools/bots/registry.ts";
import { runCommands } from "../../../../host/tools/bots/campaign.ts";
import { usePowers } from "../../../../host/tools/bots/powers.ts";
import { must } from "../../play.ts";
import { at, buildFort, fight, gameAgainst, reset } from "../../stock/set-piece.ts";

describe("commander's powers", () => {
  const POSTS = { main: at(0, 5), guard: at(-5, 0), archer: at(5, 5), mage: at(5, 0), healer: at(-5, 5) };

  async function powersUsed(horde, bot = BOTS.commander) {
    const game = await gameAgainst(horde, 100);
    reset(game, POSTS);
    buildFort(game, 1);
    const used = new Set();
    fight(game, {}, () => {
      for (const { command } of runCommands(game, bot.fight(game.sharedSnapshot, game.hordeInPlace))) {
        if (command.method === "character.power") used.add(command.params.characterId);
      }
    });
    return used;
  }

  it("are all used on a horde that breaks the wall", async () => {
    assert.deepEqual(await powersUsed({ Warrior: 1500, Chief: 60 }), new Set(Object.keys(POSTS)));
  });

  it("send the long shot down a file of chiefs, and keep it from one that is far off", async () => {
    const game = await gameAgainst({ Scout: 1 }, 100);
    reset(game, { main: POSTS.main, archer: at(0, -6) });
    must(game, "wave.start_next");
    const aimsAt = (chiefs) =>
      [...usePowers(() => ({ ...game.sharedSnapshot(), chiefs }), game.hordeInPlace)].map(
        ({ params }) => params,
      );
    const alone = at(30, 0);
    assert.deepEqual(aimsAt([alone]), []);
    assert.deepEqual(aimsAt([alone, at(0, -40), at(1, -50), at(-1, -60)]), [
      { characterId: "archer", ...at(0, -40) },
    ]);
    assert.deepEqual(aimsAt([alone, at(-15, 0)]), [{ characterId: "archer", ...at(-15, 0) }]);

    const file = (count) => Array.from({ length: count }, (_, index) => at(0, -40 - index));
    const farOff = Array(40).fill(at(300, 0));
    assert.deepEqual(aimsAt([...file(3), ...farOff]), []);
    assert.deepEqual(aimsAt([...file(8), ...farOff]), [{ characterId: "archer", ...at(0, -40) }]);
  });

  it("are never used by builder", async () => {
    assert.deepEqual(await powersUsed({ Warrior: 1500, Chief: 60 }, BOTS.builder), new Set());
  });

  it("are kept when there is no need", async () => {
    assert.deepEqual(await powersUsed({ Scout: 20 }), new Set());
  });
});
