// Fire and poison on goblins. Fire also leaps, and is cooler with each leap, so every fire ends.
import { Cause, DamageKind, Effect, EventKind, GAIT_BURNING, GAIT_FLYING, GAIT_POISONED, Role } from "../abi";
import { divideUp, percentOf } from "../arithmetic";
import { clock } from "../clock";
import { Activity, archetypeIdOf } from "../horde/body-state";
import { goblinsNear } from "../horde/nearby";
import { archetypeOf, hasStatus, isDoing, pool, startStatus } from "../horde/pool";
import { STATUS_TICKS, StatusByte, StatusWord, statuses } from "../horde/statuses";
import { div, max, min } from "../platform";
import { heroes } from "../village/heroes";
import { defenders, isHero } from "../world/defenders";
import { isInSight } from "../world/line-of-sight";
import { Ability, abilities } from "./abilities";
import { damageGoblin } from "./damage";
import { emit } from "./display-events";

/** A source is a defender's id above an ability's. */
const DEFENDER_SHIFT = 10;
const ABILITY_MASK = (1 << DEFENDER_SHIFT) - 1;
const TURNS_PER_SECOND = 5;
const FULL_HEAT = 100;
/** Heat is kept in a byte. */
export const MOST_HEAT = 250;
/** A fire takes over a body that burns already only if it is this much fiercer, so that one fire does not feed itself. */
const OVERTAKING_PERCENT = 150;

class FireRules {
  /** With none, fire does not leap. */
  spread: i32 = 0;
  packedNeighbors: i32 = 0;
  chancePercent: i32 = 0;
  keepPercent: i32 = 0;
  /** Hit points a second. A hotter fire takes more leaps to cool to this, and so runs farther. */
  leastBurn: i32 = 0;
  oiledHeat: i32 = FULL_HEAT;

  clear(): void {
    this.spread = 0;
    this.oiledHeat = FULL_HEAT;
  }
}

export const fireRules = new FireRules();

/** An empowered defender's fire begins hotter. */
export function igniteGoblin(ability: Ability, defender: i32, body: i32, bonusPercent: i32): void {
  ignite(body, (defender << DEFENDER_SHIFT) | ability.id, min(FULL_HEAT + bonusPercent, MOST_HEAT));
}

/** The stronger poison holds. */
export function poisonGoblin(ability: Ability, defender: i32, body: i32): void {
  const slot = pool.bodies.slot[body];
  const held = abilityOf(statuses.word(slot, StatusWord.PoisonSource)).effects[Effect.Poison];
  if (hasStatus(body, StatusByte.Poison) && held > ability.effects[Effect.Poison]) return;
  if (archetypeOf(body).resistances[ability.damageKind] == 100) return;
  statuses.setWord(slot, StatusWord.PoisonSource, (defender << DEFENDER_SHIFT) | ability.id);
  statuses.setByte(slot, StatusByte.Poison, 0);
  startStatus(body, StatusByte.Poison, ability.poisonTicks);
  pool.bodies.state[body] |= GAIT_POISONED;
}

export function douse(body: i32): void {
  if (hasStatus(body, StatusByte.Oil)) statuses.setByte(pool.bodies.slot[body], StatusByte.Oil, 0);
  if ((pool.bodies.state[body] & GAIT_BURNING) == 0) return;
  statuses.setByte(pool.bodies.slot[body], StatusByte.Burn, 0);
  pool.bodies.state[body] &= ~GAIT_BURNING;
}

/** A burning body's turn. The fire leaps before it hurts, so that even the frailest pass it on. */
export function burn(body: i32): void {
  const slot = pool.bodies.slot[body];
  const source = statuses.word(slot, StatusWord.BurnSource);
  const heat = statuses.byte(slot, StatusByte.Heat);
  if (fireRules.spread > 0) spreadFire(body, source, div(heat * fireRules.keepPercent, 100));
  const damage = div(burnRate(source, heat), TURNS_PER_SECOND);
  damageGoblin(source >> DEFENDER_SHIFT, causeOfFire(source), body, damage, DamageKind.Fire);
}

function causeOfFire(source: i32): Cause {
  const defender = source >> DEFENDER_SHIFT;
  if (isHero(defender)) return heroes.power[defender] == (source & ABILITY_MASK) ? Cause.Power : Cause.Fire;
  return defenders.role[defender] == Role.Trap ? Cause.Trap : Cause.Fire;
}

/** A poisoned body's turn. */
export function sufferPoison(body: i32): void {
  const source = statuses.word(pool.bodies.slot[body], StatusWord.PoisonSource);
  const ability = abilityOf(source);
  const damage = div(ability.effects[Effect.Poison], TURNS_PER_SECOND);
  damageGoblin(source >> DEFENDER_SHIFT, Cause.Poison, body, damage, ability.damageKind);
}

/** Whether a living body burns or is poisoned by this ability. */
export function hurtsAnyBody(ability: i32): bool {
  for (let body = 0; body < pool.count; body++) {
    const state = pool.bodies.state[body];
    if ((state & (GAIT_BURNING | GAIT_POISONED)) == 0 || isDoing(body, Activity.Dead)) continue;
    const slot = pool.bodies.slot[body];
    const fire = statuses.word(slot, StatusWord.BurnSource) & ABILITY_MASK;
    const poison = statuses.word(slot, StatusWord.PoisonSource) & ABILITY_MASK;
    if ((state & GAIT_BURNING) != 0 && fire == ability) return true;
    if ((state & GAIT_POISONED) != 0 && poison == ability) return true;
  }
  return false;
}

function spreadFire(body: i32, source: i32, heat: i32): void {
  const bodies = pool.bodies;
  const x = bodies.x[body];
  const y = bodies.y[body];
  const layer = bodies.state[body] & GAIT_FLYING;
  goblinsNear.gatherLayer(x, y, fireRules.spread, layer);
  const rate = burnRate(source, heat);
  // The list has the body itself in it.
  const leaps = rate >= fireRules.leastBurn && goblinsNear.count > fireRules.packedNeighbors;
  // Another's fire is a read far from the sorted columns, so a body looks at those on its first turn only.
  const overtaken = leaps && isFirstTurn(body, source) ? div(rate, OVERTAKING_PERCENT) * 100 : 0;
  for (let index = 0; index < goblinsNear.count; index++) {
    const other = goblinsNear.bodies[index];
    if ((bodies.state[other] & GAIT_BURNING) != 0 && (overtaken == 0 || burnRateOf(other) >= overtaken))
      continue;
    const catches =
      hasStatus(other, StatusByte.Oil) || (leaps && clock.randomBelow(100) < fireRules.chancePercent);
    if (catches && (layer != 0 || isInSight(x, y, bodies.x[other], bodies.y[other])))
      ignite(other, source, heat);
  }
}

/** The stronger fire holds. It uses up a coat of oil. */
function ignite(body: i32, source: i32, offeredHeat: i32): void {
  if (archetypeOf(body).resistances[DamageKind.Fire] == 100) return;
  const slot = pool.bodies.slot[body];
  const heat = hasStatus(body, StatusByte.Oil) ? max(fireRules.oiledHeat, offeredHeat) : offeredHeat;
  const state = pool.bodies.state[body];
  if ((state & GAIT_BURNING) == 0) {
    const x = pool.bodies.x[body];
    const y = pool.bodies.y[body];
    emit(EventKind.Ignition, source >> DEFENDER_SHIFT, archetypeIdOf(state), x, y, x, y, 0, 0);
  } else if (burnRateOf(body) > burnRate(source, heat)) {
    return;
  }
  statuses.setWord(slot, StatusWord.BurnSource, source);
  statuses.setByte(slot, StatusByte.Heat, heat);
  statuses.setByte(slot, StatusByte.Oil, 0);
  statuses.setByte(slot, StatusByte.Burn, 0);
  startStatus(body, StatusByte.Burn, abilityOf(source).burnTicks);
  pool.bodies.state[body] |= GAIT_BURNING;
}

function isFirstTurn(body: i32, source: i32): bool {
  const turnsLeft = statuses.byte(pool.bodies.slot[body], StatusByte.Burn);
  return turnsLeft + 1 == divideUp(abilityOf(source).burnTicks, STATUS_TICKS);
}

/** The body must be burning. */
function burnRateOf(body: i32): i32 {
  const slot = pool.bodies.slot[body];
  return burnRate(statuses.word(slot, StatusWord.BurnSource), statuses.byte(slot, StatusByte.Heat));
}

/** Hit points a second. */
function burnRate(source: i32, heat: i32): i32 {
  return percentOf(abilityOf(source).effects[Effect.Burn], heat);
}

function abilityOf(source: i32): Ability {
  return abilities.all[source & ABILITY_MASK];
}
