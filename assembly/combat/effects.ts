// What an ability does to one goblin or defender that it reaches.
import { Effect, Role } from "../abi";
import { clock } from "../clock";
import { setGoblinSpeed } from "../horde/speed-effects";
import { archetypeOf, pool } from "../horde/pool";
import { min } from "../platform";
import { defenders, isHero } from "../world/defenders";
import { heroes } from "../village/heroes";
import { Ability, abilities } from "./abilities";
import { damageDefender, damageGoblin, restoreDefender } from "./damage";
import { TimedEffects, speedToStrength } from "../timed-effects";

export function harmGoblin(ability: Ability, defender: i32, body: i32): void {
  if (ability.has(Effect.Slow))
    setGoblinSpeed(body, 100 - ability.effects[Effect.Slow], ability.durationTicks);
  if (ability.has(Effect.Damage)) damageGoblin(defender, body, ability.effects[Effect.Damage]);
}

export function helpGoblin(ability: Ability, body: i32): void {
  const slot = pool.bodies.slot[body];
  if (ability.has(Effect.Haste))
    setGoblinSpeed(body, 100 + ability.effects[Effect.Haste], ability.durationTicks);
  if (ability.has(Effect.Heal)) {
    pool.hp[slot] = min(pool.hp[slot] + ability.effects[Effect.Heal], archetypeOf(body).maxHp);
  }
  if (ability.has(Effect.Empower)) empower(ability, pool.empowerment, slot);
}

export function harmDefender(ability: Ability, body: i32, defender: i32): void {
  if (ability.has(Effect.Slow) && isHero(defender)) {
    setHeroSpeed(defender, 100 - ability.effects[Effect.Slow], ability.durationTicks);
  }
  if (ability.has(Effect.Damage)) damageDefender(body, defender, ability.effects[Effect.Damage]);
}

export function helpDefender(ability: Ability, helper: i32, defender: i32): void {
  if (isHero(defender)) {
    restoreDefender(helper, defender, ability.effects[Effect.Heal]);
    if (ability.has(Effect.Haste))
      setHeroSpeed(defender, 100 + ability.effects[Effect.Haste], ability.durationTicks);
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
  return defenders.role[structure] != Role.Objective && clock.tick >= defenders.underAttackUntil[structure];
}

function setHeroSpeed(hero: i32, percent: i32, ticks: i32): void {
  heroes.speedEffects.add(hero, speedToStrength(percent, 100), ticks);
}

function empower(ability: Ability, effects: TimedEffects, bearer: i32): void {
  effects.add(bearer, ability.effects[Effect.Empower], ability.durationTicks);
}
