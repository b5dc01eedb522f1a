// The only two places where hit points are lost, so the tallies miss nothing.
import { EventKind, NONE, Role } from "../abi";
import { percentOf } from "../arithmetic";
import { clock } from "../clock";
import { archetypeIdOf } from "../horde/body-state";
import { archetypeOf, killBody, pool } from "../horde/pool";
import { max, min } from "../platform";
import { defenders, isBarrier, isHero, isStanding, isUnbreakable } from "../world/defenders";
import { stopHero, heroes, isLeaderless } from "../village/heroes";
import { afterStructureDamage } from "../village/structures";
import { abilities } from "./abilities";
import { emit } from "./events";
import { tallyHitOnDefender, tallyHitOnGoblin } from "./tallies";

/** An attack is over once its next blow is this long overdue. */
const LULL_TICKS = 40;

/** The body must be alive. */
export function damageGoblin(defender: i32, body: i32, force: i32): void {
  const slot = pool.bodies.slot[body];
  const blow = empowered(force, defenders.empowerment.strongest(defender, 0));
  const damage = min(blow, pool.hp[slot]);
  pool.hp[slot] -= damage;

  const fatal = pool.hp[slot] == 0;
  const archetype = archetypeIdOf(pool.bodies.state[body]);
  const x = pool.bodies.x[body];
  const y = pool.bodies.y[body];
  tallyHitOnGoblin(defender, archetype, x, y, damage, fatal);
  if (!fatal) return;
  killBody(body);
  emit(EventKind.Death, defender, archetype, defenders.x[defender], defenders.y[defender], x, y, 0, damage);
}

export function damageDefender(body: i32, defender: i32, force: i32): void {
  if (!isStanding(defender) || isUnbreakable(defender)) return;
  const blow = empowered(force, pool.empowerment.strongest(pool.bodies.slot[body], 0));
  const damage = min(max(percentOf(blow, exposurePercent(defender, body)), 1), defenders.hp[defender]);
  defenders.hp[defender] -= damage;
  const nextBlowAt = clock.tick + abilities.all[archetypeOf(body).strike].cooldownTicks;
  defenders.underAttackUntil[defender] = max(defenders.underAttackUntil[defender], nextBlowAt + LULL_TICKS);

  const fatal = !isStanding(defender);
  const archetype = archetypeIdOf(pool.bodies.state[body]);
  const fromX = pool.bodies.x[body];
  const fromY = pool.bodies.y[body];
  const x = defenders.x[defender];
  const y = defenders.y[defender];
  tallyHitOnDefender(archetype, defender, damage, fatal);
  emit(damageEventOf(defender), defender, archetype, fromX, fromY, x, y, 0, damage);
  if (fatal) emit(EventKind.Fall, defender, archetype, fromX, fromY, x, y, 0, 0);
  if (!isHero(defender)) afterStructureDamage(defender);
  else if (fatal) stopHero(defender);
}

export function restoreDefender(healer: i32, defender: i32, hp: i32): void {
  const restored = min(hp, defenders.maxHp[defender] - defenders.hp[defender]);
  if (restored == 0) return;
  defenders.hp[defender] += restored;
  const x = defenders.x[defender];
  const y = defenders.y[defender];
  emit(EventKind.Heal, defender, NONE, defenders.x[healer], defenders.y[healer], x, y, 0, restored);
}

function empowered(force: i32, percent: i32): i32 {
  return percent == 0 ? force : percentOf(force, 100 + percent);
}

function exposurePercent(defender: i32, body: i32): i32 {
  if (isHero(defender)) return 100 - heroes.armorPercent[defender];
  if (isBarrier(defender)) return archetypeOf(body).wallDamagePercent;
  return defenders.role[defender] == Role.Objective && isLeaderless() ? heroes.leaderlessDamagePercent : 100;
}

function damageEventOf(defender: i32): EventKind {
  if (isHero(defender)) return EventKind.HeroDamage;
  return defenders.role[defender] == Role.Objective ? EventKind.ObjectiveDamage : EventKind.StructureDamage;
}
