import assert from "node:assert/strict";
import { editSave, hero, must, provingGame, wall } from "../play.ts";

describe("a hero who is built upon", () => {
  let game;
  before(async () => (game = await provingGame()));
  beforeEach(() => must(game, "run.start"));

  const post = (x, y) => must(game, "character.move_to", { characterId: "main", x, y });
  const box = (west, north, east, south) =>
    wall(game, [west, north], [east, north], [east, south], [west, south], [west, north]);

  it("stays inside a ring, though a cell outside is nearer", () => {
    post(793.2, 443.2);
    box(792, 442, 808, 458);
    wall(game, [793, 446], [793, 443], [796, 443]);
    assert.deepEqual(hero(game).post, { x: 794.5, y: 444.5 });
  });

  it("stays outside a ring, though a cell inside is nearer", () => {
    box(792, 442, 808, 458);
    wall(game, [790, 444], [790, 456]);
    editSave(game, (save) => (save.roster[0].post = { x: 791.9, y: 450.5 }));
    wall(game, [791, 444], [791, 456]);
    assert.ok(hero(game).post.x < 792);
  });

  it("stays in a yard that does not hold the Endgate", () => {
    post(771.2, 421.2);
    box(770, 420, 780, 430);
    wall(game, [771, 424], [771, 421], [774, 421]);
    assert.deepEqual(hero(game).post, { x: 772.5, y: 422.5 });
  });

  it("takes the Endgate's side of a ring that is closed over it, even at a corner", () => {
    for (const [x, y, inside] of [
      [792.1, 450.5, { x: 793.5, y: 450.5 }],
      [792.1, 442.1, { x: 793.5, y: 443.5 }],
    ]) {
      must(game, "run.start");
      post(x, y);
      box(792, 442, 808, 458);
      assert.deepEqual(hero(game).post, inside);
    }
  });

  it("steps inside when the breach that it holds is repaired", () => {
    box(792, 442, 808, 458);
    editSave(game, ({ village }) => (village.walls.find(({ x, y }) => x === 792 && y === 450).damage = 1));
    post(792.1, 450.5);
    must(game, "building.repair_all");
    assert.deepEqual(hero(game).post, { x: 793.5, y: 450.5 });
  });

  it("crosses a wall only if its space is filled", () => {
    post(771.5, 421.5);
    box(770, 420, 772, 422);
    wall(game, [771, 421], [772, 421]);
    const { x, y } = hero(game).post;
    assert.equal(Math.abs(x - 771.5) + Math.abs(y - 421.5), 2);
  });
});
