import assert from "node:assert/strict";
import { editSave, finishWave, hero, must, piece, provingGame, refused, ring, wall } from "../play.ts";
import { script } from "../proving-ground.ts";

const RING = [[792, 442], [807, 442], [807, 457], [792, 457], [792, 442]]; // prettier-ignore
const chain = (corners) => ({
  method: "building.wall_chain.place",
  params: { points: corners.map(([x, y]) => ({ x, y })) },
});
const within = (rect, { x, y }) =>
  x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;

describe("routes", () => {
  let game;
  const scout = (scoutingLevel) => editSave(game, (save) => Object.assign(save, { scoutingLevel }));
  before(async () => {
    game = await provingGame((content) => {
      content["waves.json"].targetPolicies.push({ id: "ram", description: "ram", detourPercent: 1 });
      content["waves.json"].scripts = [script("probe", { targetPolicy: "ram" })];
    });
  });
  beforeEach(() => must(game, "run.start"));

  it("are refused without scouting, and in combat", () => {
    refused(game, "needs_scouting", "wave.routes");
    scout(1);
    must(game, "wave.start_next");
    refused(game, "wrong_phase", "wave.routes");
  });

  it("lead from the known arcs to the Endgate, for any goblin until the scouts name them", () => {
    for (const [level, expected] of [
      [1, ["brawler", "looter", "runner"]],
      [2, ["brawler", "runner"]],
    ]) {
      scout(level);
      const { routes, breaks, exact } = must(game, "wave.routes");
      const { waveIntel, objective } = game.snapshot();
      assert.deepEqual([breaks, exact], [[], false]);
      assert.deepEqual([...new Set(routes.flatMap(({ templates }) => templates))].sort(), expected);
      for (const { side, points } of routes) {
        assert.ok(
          within(
            waveIntel.knownSpawnArcs.find((arc) => arc.side === side),
            points[0],
          ),
        );
        assert.ok(within(objective.footprint, points.at(-1)));
      }
    }
  });

  it("show a wall that is not paid for as they will once it is", () => {
    editSave(game, (save) => Object.assign(save, { scoutingLevel: 1, energy: 0 }));
    const hash = game.hash();
    const supposed = must(game, "wave.routes", { plan: chain(RING) });
    assert.equal(game.hash(), hash);
    assert.notDeepEqual(supposed, must(game, "wave.routes"));

    editSave(game, (save) => (save.energy = 100));
    ring(game);
    assert.deepEqual(must(game, "wave.routes"), supposed);
    assert.ok(supposed.breaks.length > 0);
    for (const { cellId, x, y } of supposed.breaks) assert.equal(piece(game, x, y).cellId, cellId);
  });

  it("refuse a plan as its command would, and one that builds nothing", () => {
    scout(1);
    refused(game, "not_owned", "wave.routes", {
      plan: chain([
        [600, 300],
        [605, 300],
      ]),
    });
    refused(game, "unknown_method", "wave.routes", { plan: { method: "scouting.upgrade" } });
  });

  it("follow the wave's own policy at full scouting, and name the place where it then breaks in", () => {
    scout(2);
    const [{ points }] = must(game, "wave.routes").routes;
    const comesFromNorth = points[0].y < 450;
    const back = comesFromNorth ? 457 : 442;
    wall(game, [797, back], [792, back], [792, 899 - back], [807, 899 - back], [807, back], [803, back]);
    must(game, "character.move_to", { characterId: "main", x: 800, y: comesFromNorth ? 495 : 405 });
    assert.deepEqual(must(game, "wave.routes").breaks, []);

    scout(3);
    const { exact, breaks } = must(game, "wave.routes");
    must(game, "wave.start_next");
    finishWave(game);
    const { firstBreach } = must(game, "wave.report");
    assert.ok(exact && breaks.some(({ x, y }) => Math.hypot(x - firstBreach.x, y - firstBreach.y) < 3));
  });

  it("and rehearsals leave a walk as it was", () => {
    const walks = [false, true].map((asks) => {
      must(game, "run.start");
      scout(3);
      must(game, "character.move_to", { characterId: "main", x: 840, y: 480 });
      game.tick(10);
      if (asks) must(game, "wave.routes", { plan: chain(RING) });
      if (asks) must(game, "wave.rehearse");
      game.tick(10);
      return hero(game);
    });
    assert.deepEqual(walks[1], walks[0]);
  });
});
