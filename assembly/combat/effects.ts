// What an ability does to one goblin or defender that it reaches.
import { Effect, Role } from "../abi";
import { clock } from "../clock";
import { paceGoblin } from "../horde/pace";
import { breedOf, pool } from "../horde/pool";
import { min } from "../platform";
import { defenders, isHero } from "../village/defenders";
import { heroes } from "../village/heroes";
import { Ability, abilities } from "./abilities";
import { hitDefender, hitGoblin, restoreDefender } from "./hits";
import { TimedEffects, paceStrength } from "./timed-effects";

export function harmGoblin(ability: Ability, defender: i32, body: i32): void {
  if (ability.has(Effect.Slow)) paceGoblin(body, 100 - ability.effects[Effect.Slow], ability.durationTicks);
  if (ability.has(Effect.Damage)) hitGoblin(defender, body, ability.effects[Effect.Damage]);
}

export function rallyGoblin(ability: Ability, body: i32): void {
  const slot = pool.bodies.slot[body];
  if (ability.has(Effect.Haste)) paceGoblin(body, 100 + ability.effects[Effect.Haste], ability.durationTicks);
  if (ability.has(Effect.Heal)) {
    pool.hp[slot] = min(pool.hp[slot] + ability.effects[Effect.Heal], breedOf(body).maxHp);
  }
  if (ability.has(Effect.Empower)) empower(ability, pool.empowerment, slot);
}

export function harmDefender(ability: Ability, body: i32, defender: i32): void {
  if (ability.has(Effect.Slow) && isHero(defender)) {
    paceHero(defender, 100 - ability.effects[Effect.Slow], ability.durationTicks);
  }
  if (ability.has(Effect.Damage)) hitDefender(body, defender, ability.effects[Effect.Damage]);
}

export function helpDefender(ability: Ability, helper: i32, defender: i32): void {
  if (isHero(defender)) {
    restoreDefender(helper, defender, ability.effects[Effect.Heal]);
    if (ability.has(Effect.Haste))
      paceHero(defender, 100 + ability.effects[Effect.Haste], ability.durationTicks);
  } else if (canBeMended(defender)) {
    restoreDefender(helper, defender, ability.effects[Effect.Mend]);
  }
  if (ability.has(Effect.Empower)) empower(ability, defenders.empowerment, defender);
}

/** Whether `helpDefender` would do anything of use. */
export function wouldHelp(ability: Ability, defender: i32): bool {
  const hurt = defenders.hp[defender] < defenders.maxHp[defender];
  if (ability.has(Effect.Empower) && isArmed(defender)) return true;
  if (isHero(defender)) return ability.has(Effect.Haste) || (hurt && ability.has(Effect.Heal));
  return hurt && ability.has(Effect.Mend) && canBeMended(defender);
}

function isArmed(defender: i32): bool {
  const ability = defenders.ability[defender];
  return ability >= 0 && abilities.all[ability].has(Effect.Damage);
}

/** Never under attack, or a lone goblin and a workshop could hold a wave open for ever. */
function canBeMended(structure: i32): bool {
  return defenders.role[structure] != Role.Objective && clock.tick >= defenders.beleagueredUntil[structure];
}

function paceHero(hero: i32, percent: i32, ticks: i32): void {
  heroes.paces.add(hero, paceStrength(percent, 100), ticks);
}

function empower(ability: Ability, effects: TimedEffects, bearer: i32): void {
  effects.add(bearer, ability.effects[Effect.Empower], ability.durationTicks);
}
