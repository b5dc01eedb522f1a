import assert from "node:assert/strict";
import { createGame } from "../../../../host/index.ts";
import { BOTS } from "../../../../host/tools/bots/registry.ts";
import { runCommands } from "../../../../host/tools/bots/campaign.ts";
import { editSave, must } from "../../play.ts";

const OPEN_FIELD = { x: 690, y: 340 };

/** The cells that a goblin could walk to from the open field without breaking a wall. */
function openCells({ wallPieces }) {
  const walls = new Set(wallPieces.map(({ x, y }) => `${x} ${y}`));
  const open = new Map([[`${OPEN_FIELD.x} ${OPEN_FIELD.y}`, OPEN_FIELD]]);
  for (const { x, y } of open.values()) {
    for (const near of [
      { x: x + 1, y },
      { x: x - 1, y },
      { x, y: y + 1 },
      { x, y: y - 1 },
    ]) {
      const key = `${near.x} ${near.y}`;
      if (Math.abs(near.x - 800) <= 110 && Math.abs(near.y - 450) <= 110 && !walls.has(key))
        open.set(key, near);
    }
  }
  return ({ x, y }) => open.has(`${x} ${y}`);
}

const ownedZones = ({ zones }) => zones.filter(({ state }) => state.startsWith("owned"));

describe("what a bot builds with energy to spare", () => {
  let game;
  before(async () => (game = await createGame()));

  function planned(bot, seed, energy) {
    must(game, "run.start", { seed });
    return planAgain(bot, energy);
  }

  function planAgain(bot, energy) {
    editSave(game, (save) => Object.assign(save, { energy, currentWave: 8 }));
    Array.from(runCommands(game, BOTS[bot].plan(game.sharedSnapshot)));
    return game.snapshot();
  }

  it("builder: land, and every building inside a closed wall with gates, round blocked zones too", () => {
    // Its mortars must fill the first wall before it builds a wider one.
    planned("builder", 1, 40_000);
    planAgain("builder", 9000);
    const village = planAgain("builder", 9000);
    const isOpen = openCells(village);
    const buildings = village.buildings.filter(({ slotId }) => slotId);
    assert.ok(
      village.zones.some(
        ({ state, zoneX, zoneY }) => state === "blocked" && Math.abs(zoneX) <= 2 && Math.abs(zoneY) <= 1,
      ),
    );
    assert.ok(ownedZones(village).length > 12 && buildings.length > 16);
    assert.deepEqual([village.objective, ...buildings].filter(isOpen), []);
    must(game, "character.move_to", { characterId: "main", x: 800, y: 456 });
    must(game, "character.move_to", { characterId: "main", x: 755, y: 405 });
  });

  it("turtle: the same on the land that it starts with", () => {
    const village = planned("turtle", 1, 3000);
    assert.equal(ownedZones(village).length, 9);
    assert.deepEqual(
      [village.objective, ...village.buildings.filter(({ slotId }) => slotId)].filter(openCells(village)),
      [],
    );
    assert.ok(village.buildings.filter(({ kind }) => kind === "generator").length > 3);
  });

  it("turtle: rings of traps outside its inner wall, with a fire tower to light the oil", () => {
    const { traps, buildings } = planned("turtle", 1, 20_000);
    assert.deepEqual(new Set(traps.map(({ kind }) => kind)), new Set(["spikes", "tar", "oil"]));
    const lighters = buildings.filter(({ kind }) => kind === "fire");
    const canBeLit = (trap) =>
      lighters.some((it) => Math.hypot(it.x - trap.x, it.y - trap.y) < it.rangeMeters);
    assert.ok(traps.filter(({ kind }) => kind === "oil").some(canBeLit));
  });

  it("slab: ten or more touching rings with towers inside, unwalled land, and no orders", () => {
    const { wallPieces, buildings, characters, ...village } = planned("slab", 1, 9000);
    const north = wallPieces.filter(({ x, y }) => x === 800 && y < 450).map(({ y }) => y);
    assert.ok(north.length >= 10 && Math.max(...north) - Math.min(...north) === north.length - 1);
    const towers = buildings.filter(({ domain }) => domain === "wall_tower");
    assert.ok(towers.length > 8 && towers.every(({ x, y }) => Math.hypot(x - 800, y - 450) < 13));
    assert.ok(ownedZones(village).some(({ traits }) => traits.includes("fertile")));
    assert.ok(Math.hypot(characters[0].post.x - 800, characters[0].post.y - 456) < 1);
  });

  it("commander: three spaced walls, every kind of tower and trap, and the relics that it has earned", () => {
    const { wallPieces, buildings, traps, catalog, relics, relicOffer } = planned("commander", 1, 60_000);
    assert.equal(wallPieces.filter(({ x, y }) => x === 800 && y < 450).length, 3);
    const built = new Set([...buildings, ...traps].map(({ kind }) => kind));
    assert.deepEqual(
      [...catalog.towers, ...catalog.traps].filter(({ kind }) => !built.has(kind)),
      [],
    );
    assert.deepEqual([relics.length, relicOffer], [2, null]);
  });

  it("each leaning commander: more on its favourite tower than the others spend", () => {
    const favorites = {
      "commander-fire": "fire",
      "commander-blasts": "bombard",
      "commander-arrows": "arrow",
    };
    const villages = Object.keys(favorites).map((bot) => planned(bot, 1, 5000));
    Object.values(favorites).forEach((kind, index) => {
      const tiers = villages.map(({ buildings }) =>
        buildings.reduce((sum, it) => sum + (it.kind === kind ? it.tier : 0), 0),
      );
      assert.ok(
        tiers.every((it, other) => other === index || it < tiers[index]),
        `${kind}: ${tiers}`,
      );
    });
  });

  it("funnel: a ring with one gap, which is in range of every tower", () => {
    const village = planned("funnel", 1, 3000);
    const ends = village.wallPieces.filter(({ geometry }) => geometry.shape === "end");
    assert.deepEqual([ends.length, ends[1].x - ends[0].x, ends[1].y - ends[0].y], [2, 2, 0]);
    assert.ok(openCells(village)(village.objective));
    const towers = village.buildings.filter(({ domain }) => domain === "wall_tower");
    assert.ok(towers.length > 2);
    for (const { x, y, rangeMeters } of towers)
      assert.ok(Math.hypot(x - ends[0].x - 1, y - ends[0].y) < rangeMeters);
  });
});
