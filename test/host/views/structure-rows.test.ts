/** Layouts, rows and the walkers' core are each derived from the last. They must equal what is made from nothing. */
import assert from "node:assert/strict";
import { createGameFacade, createSession } from "../../../host/game.ts";
import { PlanningWalks } from "../../../host/battle/planning-walks.ts";
import { layoutOf } from "../../../host/rules/structure-index.ts";
import { withVillage } from "../../../host/state/run.ts";
import { StructureRows } from "../../../host/views/structure-rows.ts";
import { editSave, must, ring, wall } from "../play.ts";
import { dice, randomRequest } from "../random-play.ts";

/** The same game under a copy of its content, for which nothing has been kept. */
function withNothingKept(session) {
  const content = { ...session.content };
  return new Proxy(session, {
    get(target, key) {
      if (key === "content") return content;
      return typeof target[key] === "function" ? target[key].bind(target) : target[key];
    },
  });
}

describe("what a command works out again", () => {
  let session, game, other;
  before(async () => {
    [session, other] = [await createSession({ maxLiveEnemies: 256 }), await createSession({})];
    game = createGameFacade(session);
  });

  function startRich() {
    must(game, "run.start", { seed: 1 });
    editSave(game, (save) => Object.assign(save, { energy: 6000, currentWave: 4 }));
    ring(game);
  }

  it("gives the rows and the walks of a game that has kept nothing, through random play", () => {
    const draw = dice(7);
    startRich();
    for (let step = 0; step < 400; step++) {
      const [method, params] = randomRequest(game.sharedSnapshot(), draw);
      game.call(method, params);
      game.tick(draw(0, session.battle ? 150 : 3));
      const fresh = withNothingKept(session);
      const { slots, buildings, wallPieces, traps } = game.sharedSnapshot();
      assert.deepEqual({ slots, buildings, wallPieces, traps }, new StructureRows(fresh).read(fresh), method);
      if (session.battle) continue;
      const ends = [session.run.roster[0].post, { x: draw(785, 815), y: draw(435, 465) }];
      assert.equal(
        session.walks.checkWalk(session, ...ends),
        new PlanningWalks(other.core).checkWalk(fresh, ...ends),
      );
    }
  });

  it("is one new wall, its neighbour and nothing else", () => {
    startRich();
    must(game, "building.wall_tower.place", { x: 792, y: 442 });
    const previewWalk = () =>
      must(game, "plan.preview", {
        method: "character.move_to",
        params: { characterId: "main", x: 800, y: 444 },
      });
    previewWalk();
    const before = game.sharedSnapshot();
    let added = 0;
    const { core } = session;
    core.addStructure = (spec) => (added++, Object.getPrototypeOf(core).addStructure.call(core, spec));
    wall(game, [808, 450]);
    const after = game.sharedSnapshot();
    previewWalk();
    delete core.addStructure;

    const remade = after.wallPieces.filter((row) => !before.wallPieces.includes(row));
    assert.deepEqual(
      remade.map(({ cellId }) => cellId),
      ["wall:807:450", "wall:808:450"],
    );
    assert.equal(after.buildings, before.buildings);
    assert.equal(added, 1);
  });

  it("is no structure's row for a hero's order in combat", () => {
    startRich();
    must(game, "building.wall_tower.place", { x: 792, y: 442 });
    must(game, "wave.start_next");
    const before = game.sharedSnapshot();
    must(game, "character.move_to", { characterId: "main", x: 800, y: 444 });
    for (const list of ["buildings", "wallPieces"]) assert.equal(game.sharedSnapshot()[list], before[list]);
  });

  it("owes nothing to a village with two walls on one cell, such as a refused file holds", () => {
    startRich();
    const { walls } = session.run.village;
    layoutOf({ ...session.context, run: withVillage(session.run, { walls: [...walls, { ...walls[0] }] }) });
    assert.equal(layoutOf(session).byId.get("wall:792:442")?.state, walls[0]);
  });
});
