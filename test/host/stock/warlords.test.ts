import { must } from "../play.ts";
import {
  assertLost,
  assertWon,
  at,
  buildTowers,
  buildWall,
  fight,
  gameAgainst,
  reset,
  sizesOf,
  spreadOver,
  square,
} from "./set-piece.ts";

const ARCHER = { characterId: "archer" };

/** Marksmen and Infernos on a rune-cut wall, with a strong Archer inside. */
function play(game, waveSize, player?) {
  reset(game, { archer: at(-7, -7) });
  for (let level = 0; level < 5; level++) must(game, "character.upgrade", { ...ARCHER, track: "damage" });
  buildWall(game, square(8), 3);
  buildTowers(game, "arrow", spreadOver(8, 10), 3);
  buildTowers(game, "fire", spreadOver(8, 2, 0.25), 3);
  return fight(game, { waveSize }, player);
}

describe("the stock warlords", () => {
  const COUNT = 10;

  it("break a village that holds as many chiefs", async () => {
    const [chiefs, warlords] = await Promise.all(
      ["Chief", "Warlord"].map((id) => gameAgainst({ [id]: COUNT }, 6)),
    );
    for (const waveSize of sizesOf({ COUNT })) {
      assertWon(play(chiefs, waveSize));
      assertLost(play(warlords, waveSize));
    }
  });

  it("fall to a long shot along the wall that they batter", async () => {
    const game = await gameAgainst({ Warlord: COUNT }, 6);
    const shoot = ({ chiefs }) =>
      chiefs.every(({ y }) => y > at(0, -12).y) &&
      chiefs.length > 0 &&
      game.call("character.power", { ...ARCHER, ...at(30, -10) });
    for (const waveSize of sizesOf({ COUNT })) assertWon(play(game, waveSize, shoot));
  });
});
