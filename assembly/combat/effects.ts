// What an ability does to one goblin or defender that it reaches.
import { Effect, Role } from "../abi";
import { percentOf } from "../arithmetic";
import { clock } from "../clock";
import { speedOf, withPace } from "../horde/gait";
import { breedOf, pool } from "../horde/pool";
import { Ints, min } from "../platform";
import { defenders, isHero } from "../village/defenders";
import { heroes, paceOf } from "../village/heroes";
import { Ability, abilities, overridesPace } from "./abilities";
import { hitDefender, hitGoblin, restoreDefender } from "./hits";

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
  if (ability.has(Effect.Empower)) empower(ability, pool.empowerPercent, pool.empoweredUntil, slot);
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
  if (ability.has(Effect.Empower))
    empower(ability, defenders.empowerPercent, defenders.empoweredUntil, defender);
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

function paceGoblin(body: i32, percent: i32, ticks: i32): void {
  const gait = pool.bodies.gait[body];
  const natural = speedOf(breedOf(body).gait);
  const offered = withPace(gait, percentOf(natural, percent), ticks);
  if (overridesPace(speedOf(offered), speedOf(gait), natural)) pool.bodies.gait[body] = offered;
}

function paceHero(hero: i32, percent: i32, ticks: i32): void {
  if (!overridesPace(percent, paceOf(hero), 100)) return;
  heroes.pacePercent[hero] = percent;
  heroes.pacedUntil[hero] = clock.tick + ticks + 1;
}

/** Only the strongest holds. */
function empower(ability: Ability, percents: Ints, until: Ints, index: i32): void {
  const percent = ability.effects[Effect.Empower];
  if (clock.tick < until[index] && percents[index] > percent) return;
  percents[index] = percent;
  until[index] = clock.tick + ability.durationTicks + 1;
}
