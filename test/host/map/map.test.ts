import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createGame, stockContentFiles } from "../../../host/index.ts";
import { must, playWave, provingGame, ring, tickUntil } from "../play.ts";

const SEEDS = [0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 2 ** 32 - 1];
/** The digest of the terrain that the first release gives for the seed of `slab.json`. */
const FIRST_RELEASE_CELLS = "a2ca46e713c130c9";

function openTiles({ cells, kinds }) {
  return [...cells].map((digit) => kinds[digit].cost > 0);
}

function reachedFromEndgate(terrain) {
  const { columns } = terrain;
  const open = openTiles(terrain);
  const reached = new Set([112 * columns + 200]);
  for (const tile of reached) {
    const column = tile % columns;
    const neighbors = [
      tile - columns,
      tile + columns,
      column > 0 ? tile - 1 : -1,
      column < columns - 1 ? tile + 1 : -1,
    ];
    for (const neighbor of neighbors) if (open[neighbor]) reached.add(neighbor);
  }
  return reached.size;
}

describe("the map", () => {
  let game;
  const seen = [];
  const isOpen = (terrain, x, y) =>
    terrain.kinds[terrain.cells[Math.floor(y / 4) * terrain.columns + Math.floor(x / 4)]].cost > 0;

  before(async () => {
    game = await createGame();
    for (const seed of SEEDS) {
      must(game, "map.regenerate", { seed });
      const { zones } = game.snapshot();
      must(game, "wave.start_next");
      const inStartingZones = ({ x, y }) =>
        x.some((_, body) => Math.abs(x[body] - 800) <= 48 && Math.abs(y[body] - 450) <= 48);
      const approachTicks = tickUntil(game, () => inStartingZones(game.enemies()));
      seen.push({ terrain: must(game, "map.terrain"), zones, approachTicks });
      must(game, "run.start");
    }
  });

  it("is 1600 x 900 m with an 8 m Endgate at its centre", () => {
    const { map, objective } = game.snapshot();
    assert.deepEqual([map.width, map.height, objective.x, objective.y], [1600, 900, 800, 450]);
    assert.deepEqual(objective.footprint, { x: 796, y: 446, width: 8, height: 8 });
  });

  it("differs by seed, is the same for one seed, and has every kind of terrain", () => {
    assert.equal(new Set(seen.map(({ terrain }) => terrain.cells)).size, SEEDS.length);
    for (const { terrain } of seen) assert.equal(new Set(terrain.cells).size, terrain.kinds.length);
    must(game, "map.regenerate", { seed: SEEDS[1] });
    assert.deepEqual(must(game, "map.terrain"), seen[1].terrain);
  });

  it("has a route to the Endgate from all open ground", () => {
    for (const { terrain } of seen)
      assert.equal(reachedFromEndgate(terrain), openTiles(terrain).filter(Boolean).length);
  });

  it("stays open even when content asks for the densest terrain", async () => {
    const dense = { waterPercent: 25, rockPercent: 25, forestPercent: 25, boulders: 1000 };
    const crowded = await provingGame((content) => Object.assign(content["land.json"].terrain, dense));
    assert.ok(reachedFromEndgate(must(crowded, "map.terrain")) > 30_000);
    assert.equal(playWave(crowded).killed, 12);
  });

  it("marks as blocked exactly the zones with blocked terrain: never a starting one, and some on most seeds", () => {
    for (const { terrain, zones } of seen) {
      for (const { x, y, state } of zones) {
        const offsets = [0, 4, 8, 12, 16, 20, 24, 28, 31];
        const open = offsets.every((across) =>
          offsets.every((down) => isOpen(terrain, x + across, y + down)),
        );
        assert.equal(state !== "blocked", open);
      }
      assert.equal(zones.filter(({ state }) => state.startsWith("owned")).length, 9);
    }
    const inEnvelope = ({ zoneX, zoneY, state }) =>
      state === "blocked" && Math.abs(zoneX) <= 4 && Math.abs(zoneY) <= 3;
    assert.ok(seen.filter(({ zones }) => zones.some(inEnvelope)).length > SEEDS.length / 2);
  });

  it("lays roads over open ground, to the Endgate", () => {
    for (const { terrain } of seen) {
      assert.equal(terrain.roads.length, 4);
      for (const road of terrain.roads) {
        assert.ok(road.every(({ x, y }) => isOpen(terrain, x, y)));
        assert.ok(Math.hypot(road.at(-1).x - 800, road.at(-1).y - 450) < 4);
      }
    }
  });

  it("has a landform near the village, of every kind on some seed, with open ways through it", () => {
    const ids = stockContentFiles()["land.json"].landforms.map(({ id }) => id);
    assert.ok(ids.length >= 4);
    assert.deepEqual(new Set(seen.map(({ terrain }) => terrain.landform.id)), new Set(ids));
    for (const { terrain } of seen) {
      const { x, y, crossings } = terrain.landform;
      assert.ok(Math.hypot(x - 800, y - 450) < 130);
      const near = crossings.filter((it) => Math.hypot(it.x - 800, it.y - 450) < 200);
      assert.ok(near.every((it) => isOpen(terrain, it.x, it.y)));
    }
    must(game, "run.start", { seed: SEEDS[1] });
    assert.deepEqual(game.snapshot().map.landform, seen[1].terrain.landform);
  });

  it("keeps a route when a landform with no crossings would cut the map in two", async () => {
    const [river] = stockContentFiles()["land.json"].landforms;
    const moat = { ...river, lengthMeters: 2000, curvePercent: 100, mirrored: true, crossings: undefined };
    const moated = await provingGame((content) => (content["land.json"].landforms = [moat]));
    assert.ok(reachedFromEndgate(must(moated, "map.terrain")) > 80_000);
  });

  it("is just as it was in a run from the first release, until that run is restarted", () => {
    const save = readFileSync(new URL("../../fixtures/v1/slab.json", import.meta.url), "utf8");
    must(game, "run.start", { seed: JSON.parse(save).seed });
    must(game, "save.load", { save });
    const { cells, landform } = must(game, "map.terrain");
    assert.deepEqual(
      [createHash("sha256").update(cells).digest("hex").slice(0, 16), landform],
      [FIRST_RELEASE_CELLS, null],
    );
    must(game, "run.start");
    assert.notEqual(must(game, "map.terrain").cells, cells);
  });

  it("brings the first goblin of wave 1 to the starting zones within 30 s", () => {
    for (const { approachTicks } of seen) assert.ok(approachTicks <= 600, `${approachTicks} ticks`);
  });

  it("outlasts a wave and a restart, which begins a fresh run even from combat", () => {
    must(game, "run.start", { seed: SEEDS[1] });
    const fresh = game.hash();
    ring(game);
    playWave(game);
    must(game, "wave.start_next");
    game.tick(5);
    must(game, "run.start");
    assert.deepEqual([game.hash(), game.enemies().count, game.run().tick], [fresh, 0, 0]);
    assert.deepEqual(must(game, "map.terrain"), seen[1].terrain);
  });
});
