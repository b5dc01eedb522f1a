import assert from "node:assert/strict";
import { createGame } from "../../../host/index.ts";
import { editSave, hero, must, piece, playWave, provingGame, ring, tickUntil, wall } from "../play.ts";

/** Returns the steps that it took. */
function obey(game) {
  const steps = new Set();
  for (let glances = 0; glances < 2000; glances++) {
    const { guidance, run } = game.sharedSnapshot();
    assert.equal(run.waveAttempt, 1, `Seed ${run.seed} lost wave ${run.currentWave}.`);
    if (guidance.step === "done") return steps;
    steps.add(guidance.step);
    if (guidance.commandId) must(game, guidance.commandId, guidance.params);
    else game.tick(20);
  }
  assert.fail("The guide does not end.");
}

describe("the guide", () => {
  let game;
  before(async () => (game = await createGame({ maxLiveEnemies: 4096 })));

  it("takes a player who only obeys it through five waves and every milestone", () => {
    for (let seed = 1; seed <= Number(process.env.ENDGATE_TEST_SEEDS ?? 2); seed++) {
      must(game, "run.start", { seed });
      const steps = obey(game);
      for (const step of ["lay_traps", "use_power", "choose_relic", "face_tide", "meet_boss"])
        assert.ok(steps.has(step), step);
      const { run, guidance, catalog, zones, buildings, wallPieces } = game.snapshot();
      assert.equal(run.currentWave, 6);
      assert.deepEqual(guidance.milestones.sort(), catalog.milestones.map(({ id }) => id).sort());
      assert.ok(
        zones.filter(({ state }) => state.startsWith("owned")).length > 9 &&
          buildings.length > 0 &&
          wallPieces.length > 0,
      );
    }
  });

  it("gives a command that is accepted whatever else the player has done", () => {
    const advised = () => {
      const { step, commandId, params } = game.snapshot().guidance;
      must(game, commandId, params);
      return step;
    };
    must(game, "run.start");
    playWave(game, { waveSize: 500, spawnRate: 100 });
    assert.deepEqual([advised(), advised()], ["abandon_drill", "move_hero"]);
    wall(game, [760, 410], [765, 410]);
    assert.equal(advised(), "build_wall");
    editSave(game, (save) =>
      Object.assign(save, { energy: 0 }).roster.forEach((it) => (it.downed = it.unlocked)),
    );
    assert.deepEqual([advised(), advised()], ["revive", "start_wave"]);
  });

  it("calls in a hero who is being overrun outside the wall", async () => {
    const game = await provingGame((content) =>
      Object.assign(content["characters.json"].roster[0], {
        maxHp: 40,
        attack: { cooldownTicks: 99, rangeMeters: 1, melee: true, damage: 1 },
      }),
    );
    const guidance = () => game.sharedSnapshot().guidance;
    while (guidance().step !== "start_wave") must(game, guidance().commandId, guidance().params);
    must(game, "wave.start_next");
    tickUntil(game, () => guidance().step === "shelter_hero");
    assert.ok(hero(game).hp > 0 && hero(game).hp < hero(game).maxHp);
    must(game, guidance().commandId, guidance().params);
    assert.deepEqual([hero(game).post, guidance().step], [{ x: 800.5, y: 445.5 }, "fight"]);
  });
});

describe("the guide, for a player who does it differently", () => {
  let game;
  before(async () => (game = await createGame({ maxLiveEnemies: 4096 })));
  beforeEach(() => {
    must(game, "run.start", { seed: 1 });
    moveHero(800.5, 445.5);
    editSave(game, (save) => (save.energy = 5000));
  });

  const guidance = () => game.sharedSnapshot().guidance;
  const moveHero = (x, y) => must(game, "character.move_to", { characterId: "main", x, y });
  const skipTo = (currentWave) => editSave(game, (save) => (save.currentWave = currentWave));
  const wallCount = () => game.sharedSnapshot().wallPieces.length;

  /** Obeys it up to the horn, and returns what it said. */
  function plan() {
    const said = [];
    while (guidance().commandId !== "wave.start_next") {
      assert.ok(said.push(guidance()) < 40, "The guide goes round in circles.");
      must(game, guidance().commandId, guidance().params);
    }
    return said;
  }
  const ofStep = (said, name) => said.filter(({ step }) => step === name);
  const gates = () => game.sharedSnapshot().wallPieces.filter(({ kind }) => kind === "gate");

  it("points at the middle of the cell that it means", () => {
    skipTo(3);
    const said = plan();
    for (const step of ["build_wall", "build_gate", "upgrade_wall", "build_tower", "lay_traps"]) {
      const [{ params, focus }] = ofStep(said, step);
      const { x, y } = params.points?.[0] ?? params;
      assert.deepEqual(focus, { x: x + 0.5, y: y + 0.5 }, step);
    }
  });

  it("puts the hero and two of three towers on the side that the wave comes from", () => {
    const isOn = {
      north: ({ y }) => y < 447,
      east: ({ x }) => x > 802,
      south: ({ y }) => y > 452,
      west: ({ x }) => x < 797,
    };
    const sides = new Set();
    for (let seed = 1; seed <= 8; seed++) {
      must(game, "run.start", { seed });
      const { pressure } = game.sharedSnapshot().waveIntel;
      const side = Object.keys(isOn).find((it) => pressure[it] !== "none");
      const said = plan();
      const spots = [...ofStep(said, "move_hero"), ...ofStep(said, "build_tower")];
      assert.deepEqual(
        spots.map(({ focus }) => isOn[side](focus)),
        [true, true, false, true],
        `seed ${seed}`,
      );
      sides.add(side);
    }
    assert.deepEqual([...sides].sort(), ["north", "south"]);
  });

  it("does not ask for land before a Tide", () => {
    skipTo(5);
    assert.deepEqual(ofStep(plan(), "buy_zone"), []);
    skipTo(4);
    assert.equal(ofStep(plan(), "buy_zone").length, 1);
  });

  it("takes neither a post nor a line for a wall", () => {
    wall(game, [810, 450]);
    assert.equal(guidance().step, "build_wall");
    wall(game, [780, 430], [820, 430]);
    assert.equal(guidance().step, "build_wall");
  });

  it("draws its ring clear of a tower in the way", () => {
    wall(game, [791, 450]);
    must(game, "building.wall_tower.place", { x: 792, y: 450 });
    assert.equal(ofStep(plan(), "build_wall").length, 1);
    assert.equal(gates().length, 1);
  });

  for (const [shape, missing, ...lines] of [
    ["a ring with a gap", 3, "803,438 812,438 812,461 787,461 787,438 799,438"],
    ["a ring with two gaps", 4, "803,438 812,438 812,461 800,461", "798,461 787,461 787,438 799,438"],
    ["a diamond with a gap", 3, "802,434 818,450 800,468 782,450 798,434"],
  ] as const) {
    it(`closes ${shape}, and builds no second ring`, () => {
      for (const line of lines) wall(game, ...line.split(" ").map((point) => point.split(",").map(Number)));
      const before = wallCount();
      assert.equal(guidance().step, "close_wall");
      plan();
      assert.deepEqual([wallCount() - before, gates().length], [missing, 1]);
    });
  }

  it("leaves a funnel open once it has held a wave", () => {
    wall(game, [803, 438], [812, 438], [812, 461], [787, 461], [787, 438], [799, 438]);
    skipTo(2);
    assert.deepEqual(ofStep(plan(), "close_wall"), []);
  });

  it("puts the gate, towers, stone and tar by the player's own ring, whatever stands inside it", () => {
    wall(game, [786, 440], [815, 440], [815, 457], [786, 457], [786, 440]);
    wall(game, [793, 450]);
    skipTo(3);
    const said = plan();
    const isOnRing = ({ x, y }) => [786, 815].includes(x) || [440, 457].includes(y);
    const { buildings, wallPieces } = game.sharedSnapshot();
    assert.deepEqual(ofStep(said, "build_wall"), []);
    assert.ok(buildings.length > 0 && buildings.every(isOnRing));
    assert.deepEqual(gates().map(isOnRing), [true]);
    assert.ok(wallPieces.every((it) => it.tier === (isOnRing(it) ? 2 : 1)));
    const { points } = ofStep(said, "lay_traps")[0].params;
    assert.deepEqual(points.slice(0, 3), [
      { x: 783, y: 437 },
      { x: 818, y: 437 },
      { x: 818, y: 460 },
    ]);

    must(game, "wave.start_next");
    tickUntil(game, () => guidance().step === "use_power");
    const { x, y } = guidance().focus;
    assert.ok([782, 820].includes(x) || [436, 462].includes(y), `${x}, ${y}`);
  });

  it("asks for a gate in the ring, though a tower has taken its place and another wall has one", () => {
    ring(game);
    const { x, y } = guidance().params;
    must(game, "building.wall_tower.place", { x, y });
    wall(game, [770, 420], [774, 420]);
    must(game, "building.wall_gate.toggle", { x: 772, y: 420 });
    assert.equal(ofStep(plan(), "build_gate").length, 1);
    moveHero(830, 470);
  });

  it("sends the Warden out where he can fight, and calls him in for a Tide", () => {
    must(game, "run.start", { seed: 1 });
    assert.equal(plan().at(-1).step, "send_hero_out");
    playWave(game);
    const { defenders } = must(game, "wave.report");
    assert.ok(defenders.find(({ id }) => id === "main").kills > 0);
    moveHero(800.5, 445.5);
    assert.deepEqual(ofStep(plan(), "send_hero_out"), []);

    moveHero(820, 450);
    skipTo(5);
    assert.equal(plan().at(-1).step, "shelter_hero");
    assert.deepEqual(hero(game).post, { x: 800.5, y: 445.5 });
  });

  it("points at the worst damage, and has a breach repaired before anything is bought", () => {
    ring(game);
    editSave(game, ({ village: { walls } }) => {
      walls[3].damage = 0.5;
      walls[9].damage = 1;
    });
    const { step, focus } = guidance();
    assert.equal(step, "repair");
    assert.ok(piece(game, focus.x - 0.5, focus.y - 0.5).breached);
  });
});
