// The only places where hit points are lost, so the tallies miss nothing.
import { Cause, DamageKind, EventKind, NONE, Role, Trigger } from "../abi";
import { percentOf } from "../arithmetic";
import { clock } from "../clock";
import { archetypes } from "../horde/archetypes";
import { archetypeIdOf } from "../horde/body-state";
import { coverPercent } from "../horde/damage-reduction";
import { archetypeOf, pool, removeBody } from "../horde/pool";
import { max, min } from "../platform";
import { heroes, isLeaderless, stopHero } from "../village/heroes";
import { afterStructureDamage } from "../village/structures";
import { defenders, isBarrier, isHero, isStanding, isUnbreakable, isWallOrGate } from "../world/defenders";
import { abilities } from "./abilities";
import { addFuse } from "./areas";
import { passCharms } from "./charms";
import { logDeath } from "./deaths";
import { emit } from "./display-events";
import { nextImpact } from "./impact";
import { reactToDefender, reactToGoblin, reactions } from "./reactions";
import { tallyHitOnDefender, tallyHitOnGoblin } from "./tallies";

/** An attack is over once its next blow is this long overdue. */
const LULL_TICKS = 40;

/** The body must be alive. Its resistance, its cover, its armour and its charms each take their share. */
export function damageGoblin(defender: i32, cause: Cause, body: i32, force: i32, kind: DamageKind): void {
  const archetype = archetypeOf(body);
  const slot = pool.bodies.slot[body];
  const exposure = 100 - archetype.resistances[kind];
  if (exposure == 0) return;
  let blow = scaled(scaled(force, exposure), 100 - coverPercent(slot, kind));
  if (reactions.awaits(Trigger.Hit))
    blow = scaled(blow, 100 + reactToGoblin(Trigger.Hit, defender, cause, body, kind));
  if (archetype.armored && cause != Cause.Power)
    blow = scaled(blow, 100 - archetype.armor[defenders.role[defender]]);
  const explodes = archetype.explosive && kind == DamageKind.Blast;
  blow = explodes ? pool.hp[slot] : max(blow, 1);
  if (archetype.charms > 0) blow = passCharms(archetype, pool.hp[slot], blow, defender, cause);
  if (blow == 0 || !takeHp(defender, cause, body, blow)) return;
  if (reactions.awaits(Trigger.Kill)) reactToGoblin(Trigger.Kill, defender, cause, body, kind);
  if (archetype.onDeath == NONE) return;
  nextImpact.begin(
    abilities.all[archetype.onDeath],
    defender,
    Cause.Goblin,
    pool.bodies.x[body],
    pool.bodies.y[body],
  );
  nextImpact.archetype = archetypeIdOf(pool.bodies.state[body]);
  addFuse();
}

/** A goblin that dies of its own strike is credited to what it struck. */
export function selfDestruct(body: i32, struck: i32): void {
  takeHp(struck, Cause.Goblin, body, pool.hp[pool.bodies.slot[body]]);
}

/** Says whether it died. */
function takeHp(defender: i32, cause: Cause, body: i32, blow: i32): bool {
  const slot = pool.bodies.slot[body];
  const damage = min(blow, pool.hp[slot]);
  pool.hp[slot] -= damage;
  const fatal = pool.hp[slot] == 0;
  tallyHitOnGoblin(defender, cause, body, damage, fatal);
  if (!fatal) return false;
  removeBody(body);
  logDeath(body, defender, cause);
  const archetype = archetypeIdOf(pool.bodies.state[body]);
  const x = pool.bodies.x[body];
  const y = pool.bodies.y[body];
  emit(EventKind.Death, defender, archetype, defenders.x[defender], defenders.y[defender], x, y, 0, damage);
  return true;
}

/** By a goblin at a position, or with `NONE` for its archetype by crush. It counts as an attack for `ticks`. */
export function damageDefender(
  archetype: i32,
  fromX: i32,
  fromY: i32,
  defender: i32,
  blow: i32,
  ticks: i32,
): void {
  if (!isStanding(defender) || isUnbreakable(defender)) return;
  const damage = min(max(percentOf(blow, exposurePercent(defender, archetype)), 1), defenders.hp[defender]);
  defenders.hp[defender] -= damage;
  defenders.underAttackUntil[defender] = max(
    defenders.underAttackUntil[defender],
    clock.tick + ticks + LULL_TICKS,
  );

  const fatal = !isStanding(defender);
  const x = defenders.x[defender];
  const y = defenders.y[defender];
  if (!isBarrier(defender)) tallyHitOnDefender(archetype, defender, damage, fatal);
  emit(damageEventOf(defender), defender, archetype, fromX, fromY, x, y, 0, damage);
  if (fatal) emit(EventKind.Fall, defender, archetype, fromX, fromY, x, y, 0, 0);
  const trigger = fatal ? Trigger.Fall : Trigger.Struck;
  if (reactions.awaits(trigger) && !isBarrier(defender)) reactToDefender(trigger, defender);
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

export function scaled(force: i32, percent: i32): i32 {
  return percent == 100 ? force : percentOf(force, percent);
}

function exposurePercent(defender: i32, archetype: i32): i32 {
  if (isHero(defender)) return 100 - heroes.armorPercent[defender];
  if (isWallOrGate(defender)) return archetype == NONE ? 100 : archetypes.all[archetype].wallDamagePercent;
  return defenders.role[defender] == Role.Objective && isLeaderless() ? heroes.leaderlessDamagePercent : 100;
}

function damageEventOf(defender: i32): EventKind {
  if (isHero(defender)) return EventKind.HeroDamage;
  return defenders.role[defender] == Role.Objective ? EventKind.ObjectiveDamage : EventKind.StructureDamage;
}
