/** Plays a game as its users do: through `call`, `tick` and the snapshot. */
import assert from "node:assert/strict";
import { createGame, type Game, type GameOptions } from "../../host/index.ts";
import { provingGround } from "./proving-ground.ts";

const LONGEST_WAVE_TICKS = 20_000;

/** A game on the proving ground, after an edit of its content. */
export function provingGame(edit = (content) => void content, options: GameOptions = {}): Promise<Game> {
  const content = provingGround();
  edit(content);
  return createGame({ content, maxLiveEnemies: 4096, ...options });
}

export function must(game, method, params = {}) {
  const answer = game.call(method, params);
  assert.ok(answer.ok, `${method} ${JSON.stringify(params).slice(0, 200)}: ${answer.message}`);
  return answer.value;
}

/** Asserts that it is refused for this reason, in a sentence, and changes nothing. Returns the sentence. */
export function refused(game, reason, method, params?) {
  const before = [game.hash(), game.sharedSnapshot()];
  const answer = game.call(method, params);
  assert.deepEqual(answer, { ok: false, reason, message: answer.message });
  assert.match(answer.message, /\w \w.*\.$/);
  assert.deepEqual([game.hash(), game.sharedSnapshot()], before);
  return answer.message;
}

export function tickUntil(game, done) {
  for (let ticks = 0; ticks < LONGEST_WAVE_TICKS; ticks++) {
    if (done()) return ticks;
    game.tick();
  }
  assert.fail(`It did not happen within ${LONGEST_WAVE_TICKS} ticks.`);
}

export function finishWave(game) {
  tickUntil(game, () => game.run().phase === "planning");
  return game.sharedSnapshot().lastOutcome;
}

export function playWave(game, params = {}) {
  must(game, "wave.start_next", params);
  return finishWave(game);
}

export function editSave(game, edit) {
  const save = must(game, "save.export");
  edit(save);
  must(game, "save.load", { save });
}

export const energy = (game) => game.run().energy;
export const hero = (game, id = "main") =>
  game.sharedSnapshot().characters.find((it) => it.characterId === id);
export const piece = (game, x, y) => game.sharedSnapshot().wallPieces.find((it) => it.x === x && it.y === y);
export const zone = (game, x, y) =>
  game.sharedSnapshot().zones.find((it) => it.zoneX === x && it.zoneY === y);

export function wall(game, ...points) {
  return must(game, "building.wall_chain.place", { points: points.map(([x, y]) => ({ x, y })) });
}

/** A closed square of wall, with its north-west corner this far from the Endgate's centre. */
export function ring(game, radius = 8) {
  const [west, north, east, south] = [800 - radius, 450 - radius, 799 + radius, 449 + radius];
  return wall(game, [west, north], [east, north], [east, south], [west, south], [west, north]);
}
