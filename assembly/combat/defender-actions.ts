// The village's turn: heroes, towers, buildings and traps use their abilities.
import { Cause, DamageKind, EventKind, GAIT_BURNING, HeroActivity, METER_SHIFT, NONE } from "../abi";
import { clock } from "../clock";
import { goblinsNear } from "../horde/nearby";
import { pool } from "../horde/pool";
import { statuses } from "../horde/statuses";
import { heroes } from "../village/heroes";
import { defendersNear } from "../village/nearby-defenders";
import { structures } from "../village/structures";
import { spendCharges, traps } from "../village/traps";
import { defenders, isStanding } from "../world/defenders";
import { Ability, abilities } from "./abilities";
import { deliverImpact, gatherImpact } from "./impact-delivery";
import { impact } from "./impact";
import { canBeSetOff, setOffTrap } from "./trap-triggers";
import { aim, filterToReached } from "./targeting";

/** A defender that has found nothing to do looks again only this often. */
const WATCH_TICKS = 4;

export function defend(): void {
  for (let hero = 0; hero < defenders.heroCount; hero++) if (isStanding(hero)) fight(hero);
  for (let index = 0; index < structures.activeCount; index++) {
    const structure = structures.active[index];
    if (isStanding(structure)) useAbility(structure);
  }
  if (pool.count > 0) for (let index = 0; index < traps.count; index++) checkTrap(traps.all[index]);
}

function fight(hero: i32): void {
  const special = heroes.special[hero];
  if (special != NONE && isAlert(hero, heroes.specialReadyAt[hero])) {
    useSpecial(hero, abilities.all[special].minTargets);
  }
  useAbility(hero);
  const engaged = defenders.readyAt[hero] > clock.tick;
  if (engaged && heroes.activity[hero] == HeroActivity.Idle) heroes.activity[hero] = HeroActivity.Fighting;
}

function isAlert(defender: i32, readyAt: i32): bool {
  return clock.tick == readyAt || (clock.tick > readyAt && (clock.tick + defender) % WATCH_TICKS == 0);
}

function useAbility(defender: i32): void {
  if (defenders.ability[defender] == NONE || !isAlert(defender, defenders.readyAt[defender])) return;
  const ability = abilities.all[defenders.ability[defender]];
  const kind = ability.range > 0 ? EventKind.Attack : EventKind.Aura;
  if (applyAbility(defender, ability, ability.minTargets, kind)) {
    defenders.readyAt[defender] = clock.tick + ability.cooldownTicks;
  }
}

/** Says whether it fired: it holds back unless it would affect `minTargets`. */
export function useSpecial(hero: i32, minTargets: i32): bool {
  const special = abilities.all[heroes.special[hero]];
  if (!applyAbility(hero, special, minTargets, EventKind.Special)) return false;
  heroes.specialReadyAt[hero] = clock.tick + special.cooldownTicks;
  return true;
}

function applyAbility(defender: i32, ability: Ability, minTargets: i32, kind: EventKind): bool {
  const target = ability.range > 0 ? aim(defender, ability) : NONE;
  if (ability.range > 0 && target == NONE) return false;
  impact.begin(ability, defender, Cause.Weapon, defenders.x[defender], defenders.y[defender]);
  if (target != NONE) impact.aimAt(pool.bodies.x[target], pool.bodies.y[target]);
  if (gatherImpact(target) < minTargets) return false;
  impact.emit(kind);
  deliverImpact();
  return true;
}

function checkTrap(trap: i32): void {
  if (traps.charges[trap] == 0) return;
  const ready = clock.tick >= defenders.readyAt[trap] && defenders.ability[trap] != NONE;
  const flammable = statuses.inUse && canBeSetOff(trap, 1 << DamageKind.Fire);
  if (!ready && !flammable) return;
  goblinsNear.gatherCell(defenders.x[trap] >> METER_SHIFT, defenders.y[trap] >> METER_SHIFT);
  for (let index = 0; flammable && index < goblinsNear.count; index++)
    if ((pool.bodies.state[goblinsNear.bodies[index]] & GAIT_BURNING) != 0)
      setOffTrap(trap, 1 << DamageKind.Fire);
  if (ready && goblinsNear.count > 0 && traps.charges[trap] > 0) springTrap(trap);
}

/** `goblinsNear` has those who stand on it. */
function springTrap(trap: i32): void {
  const x = defenders.x[trap];
  const y = defenders.y[trap];
  const ability = abilities.all[defenders.ability[trap]];
  impact.begin(ability, trap, Cause.Trap, x, y);
  if (ability.radius == 0) {
    filterToReached(ability, x, y);
    defendersNear.begin(NONE);
  }
  if ((ability.radius == 0 ? goblinsNear.count : gatherImpact(NONE)) < ability.minTargets) return;
  spendCharges(trap, 1);
  defenders.readyAt[trap] = clock.tick + ability.cooldownTicks;
  impact.emit(EventKind.Trap);
  deliverImpact();
}
