/** What the guide suggests during a wave. */
import { byId } from "../../content/lookup.ts";
import { MAIN_HERO } from "../../content/schemas/characters.ts";
import { usePower } from "../commands/hero-orders.ts";
import { centerOf, expandRect } from "../common/geometry.ts";
import { CENTER } from "../map/dimensions.ts";
import type { GameState } from "../session/game-state.ts";
import { type Advice, advise, metersApart, middleOf, type PlayerView } from "./guide-advice.ts";
import { adviseMove, shelterAdvice } from "./guide-heroes.ts";
import { wallBounds } from "./guide-walls.ts";

/** How far outside the wall the guide aims the power. */
const POWER_METERS_OUT = 4;
/** A horde is thinned when those alive are this share of those killed. */
const THINNED_SHARE = 0.25;
/** A boss is near when it is this far from the wall's side. */
const BOSS_NEAR_METERS = 22;
const BOSS_MET_METERS = 4;
/** A hero with less than this share of health is called in. */
const WOUNDED_SHARE = 0.6;

export function* combatAdvice(game: GameState, { bosses, characters }: PlayerView): Generator<Advice> {
  yield* bossAdvice(game, bosses);
  const isWounded = characters.some((it) => it.characterId === MAIN_HERO && it.hp < WOUNDED_SHARE * it.maxHp);
  // With a boss on the field, this would call back the hero who has just been sent to meet it.
  if (isWounded && bosses.length === 0) yield* shelterAdvice(game);
  yield* powerAdvice(game);
}

/** A boss is met once it is near, and most of its horde is dead. */
function* bossAdvice(game: GameState, bosses: PlayerView["bosses"]): Generator<Advice> {
  const census = game.battle?.census();
  if (!census || census.active > THINNED_SHARE * census.killed) return;
  const { post } = byId(game.run.roster, MAIN_HERO);
  const { width, height } = wallBounds(game);
  const nearMeters = Math.max(width, height) / 2 + BOSS_NEAR_METERS;
  for (const boss of bosses) {
    const spot = middleOf({ x: Math.floor(boss.x), y: Math.floor(boss.y) });
    if (metersApart(spot, CENTER) < nearMeters && metersApart(spot, post) > BOSS_MET_METERS)
      yield adviseMove("meet_boss", spot);
  }
}

/** Once goblins are dying, the power belongs just outside the wall on that side. */
function* powerAdvice(game: GameState): Generator<Advice> {
  const { content, run, feedback, battle, tick } = game;
  const hornTick = tick - (battle?.census().tick ?? 0);
  const corpse = feedback.corpses.find((it) => it.tick > hornTick);
  if (!corpse || run.currentWave < (content.guide.powerFromWave ?? Infinity)) return;
  const around = expandRect(wallBounds(game), POWER_METERS_OUT);
  const middle = centerOf(around);
  const [east, south] = [corpse.x - middle.x, corpse.y - middle.y];
  const scale =
    Math.min(around.width / Math.max(1, Math.abs(east)), around.height / Math.max(1, Math.abs(south))) / 2;
  const aim = { x: Math.round(middle.x + east * scale), y: Math.round(middle.y + south * scale) };
  yield advise("use_power", usePower, { characterId: MAIN_HERO, ...aim }, aim);
}
