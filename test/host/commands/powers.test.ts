import assert from "node:assert/strict";
import { verifyReplay } from "../../../host/index.ts";
import { addHordeRules, hordeGame } from "../horde-ground.ts";
import { finishWave, hero, must, piece, provingGame, refused, ring, tickUntil } from "../play.ts";
import { provingGround } from "../proving-ground.ts";

const POWER = "character.power";
const at = (x, y, characterId = "main") => ({ characterId, x, y });

describe("a hero's power", () => {
  let game;
  before(async () => (game = await hordeGame()));
  beforeEach(() => must(game, "run.start"));

  it("is aimed in a wave, within its range, and then cools", () => {
    refused(game, "wrong_phase", POWER, at(800, 470));
    must(game, "wave.start_next");
    refused(game, "character_locked", POWER, at(800, 470, "guard"));
    refused(game, "out_of_bounds", POWER, at(-1, 470));
    refused(game, "out_of_range", POWER, at(800, 490));
    must(game, POWER, at(800, 470));
    const [{ kind, x, y, radiusMeters, defenderId }] = game.snapshot().areas;
    assert.deepEqual([kind, x, y, radiusMeters, defenderId], ["fire", 800, 470, 6, "main"]);
    assert.equal(hero(game).power.readyInTicks, 200);
    game.tick(199);
    refused(game, "cooling_down", POWER, at(800, 470));
    game.tick();
    assert.deepEqual([hero(game).power.readyInTicks, game.snapshot().areas], [0, []]);
    must(game, POWER, at(800, 470));
  });

  it("grows with the hero's range, and is refused to one who has none", async () => {
    must(game, "character.upgrade", { characterId: "main", track: "range" });
    assert.equal(hero(game).power.rangeMeters, 60);
    const plain = await provingGame();
    must(plain, "wave.start_next");
    assert.equal(hero(plain).power, null);
    refused(plain, "unknown_id", POWER, at(800, 470));
  });

  it("raises a fallen wall in the snapshot, and is refused where none has fallen", () => {
    must(game, "character.unlock", { characterId: "guard" });
    ring(game, 10);
    must(game, "wave.start_next", { waveSize: 200, spawnRate: 64 });
    refused(game, "no_target", POWER, at(790, 440, "guard"));
    const breach = () => game.sharedSnapshot().wallPieces.find(({ breached }) => breached);
    tickUntil(game, breach);
    const { x, y, maxHp } = breach();
    must(game, POWER, at(x, y, "guard"));
    assert.deepEqual([piece(game, x, y).breached, piece(game, x, y).hp], [false, maxHp / 2]);
  });

  it("sets a pile alight, is credited for it, and is replayed on another engine", async () => {
    ring(game, 10);
    must(game, "wave.start_next", { waveSize: 1200, spawnRate: 512 });
    const strained = () => game.sharedSnapshot().wallPieces.find(({ strain }) => strain > 0.1);
    tickUntil(game, strained);
    const { x, y } = strained();
    must(game, POWER, at(x, y));
    tickUntil(game, () => game.sharedSnapshot().fires.length > 0);
    finishWave(game);
    assert.ok(must(game, "wave.report").causes.power.kills > 0);
    const content = provingGround();
    addHordeRules(content);
    assert.ok((await verifyReplay(must(game, "replay.export"), { content, engine: "js" })).value.verified);
  });
});
