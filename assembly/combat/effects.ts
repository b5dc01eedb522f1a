// What an ability does to one goblin or defender that it reaches.
import { DamageKind, Effect, Role } from "../abi";
import { clock } from "../clock";
import { archetypes } from "../horde/archetypes";
import { Activity, RESTING } from "../horde/body-state";
import { giveCover } from "../horde/damage-reduction";
import { isDoing, pool, startStatus } from "../horde/pool";
import { routBody, throwBody } from "../horde/knockback-and-rout";
import { setGoblinSpeed } from "../horde/speed-effects";
import { StatusByte } from "../horde/statuses";
import { max } from "../platform";
import { TimedEffects, speedToStrength } from "../timed-effects";
import { heroes } from "../village/heroes";
import { defendersNear } from "../village/nearby-defenders";
import { defenders, isHero } from "../world/defenders";
import { isInSight } from "../world/line-of-sight";
import { Ability, abilities } from "./abilities";
import { damageDefender, damageGoblin, restoreDefender } from "./damage";
import { douse, igniteGoblin, poisonGoblin } from "./damage-over-time";
import { healGoblin } from "./goblin-healing";
import { impact } from "./impact";

/** What `impact` does to a living body. `damage` is its ability's, already raised by `bonusPercent`. */
export function harmGoblin(body: i32, damage: i32, bonusPercent: i32): void {
  const ability = impact.ability;
  if (ability.has(Effect.Slow))
    setGoblinSpeed(body, 100 - ability.effects[Effect.Slow], ability.durationTicks);
  if (damage > 0) damageGoblin(impact.defender, impact.cause, body, damage, ability.damageKind);
  if (isDoing(body, Activity.Dead)) return;
  if (ability.has(Effect.Oil)) startStatus(body, StatusByte.Oil, ability.effects[Effect.Oil]);
  if (ability.has(Effect.Burn)) igniteGoblin(ability, impact.defender, body, bonusPercent);
  if (ability.has(Effect.Poison)) poisonGoblin(ability, impact.defender, body);
  if (ability.has(Effect.Rout)) routBody(body, ability.effects[Effect.Rout]);
  if (!ability.has(Effect.Knockback)) return;
  const fromCentre = ability.damageKind == DamageKind.Blast && ability.radius > 0 && !ability.line;
  const dx = pool.bodies.x[body] - (fromCentre ? impact.x : impact.fromX);
  const dy = pool.bodies.y[body] - (fromCentre ? impact.y : impact.fromY);
  throwBody(body, dx, dy, ability.effects[Effect.Knockback]);
}

export function helpGoblin(ability: Ability, body: i32): void {
  const slot = pool.bodies.slot[body];
  if (ability.has(Effect.Haste) && (pool.bodies.state[body] & RESTING) == 0)
    setGoblinSpeed(body, 100 + ability.effects[Effect.Haste], ability.durationTicks);
  if (ability.has(Effect.Heal)) healGoblin(ability, body);
  if (ability.has(Effect.Douse)) douse(body);
  if (ability.has(Effect.Empower)) empower(ability, pool.empowerment, slot);
  if (ability.has(Effect.Cover))
    giveCover(slot, ability.damageKind, ability.effects[Effect.Cover], ability.durationTicks);
}

/** A goblin's `impact` on its target, which may be `NONE`, and on the structures in its radius. No wall shields them. */
export function silenceStructures(target: i32): void {
  const ability = impact.ability;
  defendersNear.begin(target);
  if (ability.radius > 0) defendersNear.addStructures(impact.x, impact.y, ability.radius, true);
  for (let index = 0; index < defendersNear.count; index++) {
    const id = defendersNear.ids[index];
    if (isHero(id) || defenders.ability[id] < 0) continue;
    const end = clock.tick + ability.effects[Effect.Silence];
    defenders.readyAt[id] = max(defenders.readyAt[id], end);
    defenders.silencedUntil[id] = max(defenders.silencedUntil[id], end);
  }
}

/** What a goblin's `impact` does to its target, which may be `NONE`, and to the defenders in its radius. */
export function harmDefenders(target: i32, damage: i32): void {
  const ability = impact.ability;
  const nextBlowTicks = abilities.all[archetypes.all[impact.archetype].strike].cooldownTicks;
  defendersNear.begin(target);
  if (ability.radius > 0) {
    defendersNear.addHeroes(impact.x, impact.y, ability.radius);
    defendersNear.addStructures(impact.x, impact.y, ability.radius, false);
  }
  for (let index = 0; index < defendersNear.count; index++) {
    const defender = defendersNear.ids[index];
    const splashed = ability.melee && defender != target;
    if (splashed && !isInSight(impact.x, impact.y, defenders.x[defender], defenders.y[defender])) continue;
    if (ability.has(Effect.Slow) && isHero(defender))
      setHeroSpeed(defender, 100 - ability.effects[Effect.Slow], ability.durationTicks);
    if (damage > 0)
      damageDefender(impact.archetype, impact.fromX, impact.fromY, defender, damage, nextBlowTicks);
  }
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
  if (defenders.ability[defender] < 0) return false;
  const ability = abilities.all[defenders.ability[defender]];
  return ability.has(Effect.Damage) || ability.has(Effect.Burn);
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
