/** Plays seeded random commands, valid and not, through planning and combat. A failure replays from its seed. */
import assert from "node:assert/strict";
import { createGame, stockContentFiles } from "../../host/index.ts";
import { OPERATIONS } from "../../host/router/operations.ts";
import { editSave, must } from "../host/play.ts";
import { dice, randomRequest } from "../host/random-play.ts";

const SEEDS = Number(process.env.ENDGATE_TEST_SEEDS ?? 3);
const STEPS = 400;
const UNDOABLE = OPERATIONS.filter(({ undoable }) => undoable).map(({ method }) => method);

/** What harder waves than these would leave behind. */
function batter({ village, roster }, draw) {
  for (const it of [...village.walls, ...village.towers, ...village.buildings]) {
    Object.assign(it, { paid: 0, damage: draw(0, 7) / 7 });
  }
  for (const it of roster) it.downed = it.unlocked && draw(0, 3) > 0;
}

function assertOneOccupantACell({ wallPieces, buildings, traps, characters, objective }) {
  const walls = new Map(wallPieces.map((piece) => [`${piece.x},${piece.y}`, piece]));
  const roofs = new Map();
  assert.equal(walls.size, wallPieces.length);
  for (const site of [objective.footprint, ...buildings]) {
    for (let x = site.x; x < site.x + site.width; x++) {
      for (let y = site.y; y < site.y + site.height; y++) {
        const key = `${x},${y}`;
        assert.ok(
          !roofs.has(key) &&
            (!walls.has(key) || (site.domain === "wall_tower" && walls.get(key).kind === "wall")),
          key,
        );
        roofs.set(key, site);
      }
    }
  }
  const trapCells = traps.map(({ x, y }) => `${x},${y}`);
  assert.equal(new Set(trapCells).size, traps.length);
  for (const key of trapCells) assert.ok(!walls.has(key) && !roofs.has(key), `a trap at ${key}`);
  for (const { post } of characters) {
    const key = `${Math.floor(post.x)},${Math.floor(post.y)}`;
    assert.ok(
      (walls.get(key)?.passable ?? true) && (!roofs.has(key) || roofs.get(key).ruined),
      `a post at ${key}`,
    );
  }
}

/** Energy, plus what each structure would return if nothing were rounded. Planning must never raise it. */
function netWorth(game, { economy, structures }) {
  const { energy, village } = must(game, "save.export");
  const trapKinds = structures.traps.map(({ id, price }) => ({ id, tiers: [{ price }] }));
  const kinds = [...structures.towers, ...structures.buildings, ...trapKinds];
  return [...village.walls, ...village.towers, ...village.buildings, ...village.traps].reduce(
    (sum, { kind, tier, gate, damage, paid }) => {
      const tiers = kind ? kinds.find(({ id }) => id === kind).tiers : structures.wallTiers;
      const price = tiers
        .slice(0, tier)
        .reduce((total, step) => total + step.price, gate ? structures.gatePrice : 0);
      const percent =
        economy.salvagePercent - Math.min(economy.salvagePercent, economy.repairPercent) * damage;
      return sum + paid + ((price - paid) * percent) / 100;
    },
    energy,
  );
}

describe("the command simulator", () => {
  const accepted = new Set();
  let game, twin, content;
  before(async () => {
    const files = stockContentFiles();
    content = { economy: files["economy.json"], structures: files["structures.json"] };
    game = await createGame({ maxLiveEnemies: 256 });
    twin = await createGame({ maxLiveEnemies: 256, engine: "wasm" });
  });

  function attempt(method, params) {
    const planning = game.run().phase === "planning";
    const [hash, energy, worth] = [game.hash(), game.run().energy, planning && netWorth(game, content)];
    const preview = must(game, "plan.preview", { method, params });
    assert.equal(game.hash(), hash);

    const result = game.call(method, params);
    if (!result.ok) {
      assert.deepEqual(
        [preview.ok, preview.reason, preview.message, game.hash()],
        [false, result.reason, result.message, hash],
      );
      return false;
    }
    accepted.add(method);
    assert.deepEqual(preview, { ok: true, ...result.value });
    if (method !== "wave.abandon_drill") assert.equal(game.run().energy, energy - preview.price);

    const after = game.hash();
    if (planning && UNDOABLE.includes(method) && after !== hash) {
      assert.ok(netWorth(game, content) <= worth + 1e-4, "It made a profit.");
      assert.equal(must(game, "plan.undo") && game.hash(), hash);
      assert.equal(must(game, "plan.redo") && game.hash(), after);
    }
    return true;
  }

  for (let seed = 1; seed <= SEEDS; seed++) {
    it(`keeps every invariant from seed ${seed}`, () => {
      const draw = dice(seed);
      must(game, "run.start", { seed });
      editSave(game, (save) =>
        Object.assign(save, { energy: seed % 2 ? 20_000 : 1500, currentWave: 1 + (seed % 5) }),
      );

      for (let step = 0; step < STEPS; step++) {
        if (step % 100 === 99 && game.run().phase === "planning")
          editSave(game, (save) => batter(save, draw));
        const [method, params] = randomRequest(game.sharedSnapshot(), draw);
        // The twin joins each wave from a save, and is then given the same commands at the same ticks.
        const fighting = game.run().phase === "combat";
        if (!fighting && method === "wave.start_next")
          must(twin, "save.load", { save: JSON.stringify(must(game, "save.export")) });
        const mirrored = fighting || method === "wave.start_next";

        const ok = attempt(method, params);
        if (mirrored) assert.equal(twin.call(method, params).ok, ok);
        const ticks = draw(0, fighting ? 500 : 5);
        game.tick(ticks);
        if (mirrored) {
          twin.tick(ticks);
          assert.equal(twin.hash(), game.hash());
        }
        if (game.run().phase === "planning") assertOneOccupantACell(game.sharedSnapshot());
      }
    });
  }

  it("has had every planning and combat command accepted", () => {
    const untried = OPERATIONS.filter(({ kind, method }) => kind === "command" && !accepted.has(method));
    assert.deepEqual(
      untried.map(({ method }) => method),
      ["run.start", "run.set_speed", "map.regenerate", "save.load", "replay.seek"],
    );
  });
});
