import { DamageKind, GOBLIN_MASS, Limit, NONE, Role } from "../abi";
import { Ints, ints, max } from "../platform";
import { HAS_LEASH, HAS_TIMERS, archetypeIdOf } from "./body-state";
import { STATUS_TICKS } from "./statuses";

/** What all goblins of one archetype share. */
export class Archetype {
  maxHp: i32 = 0;
  /** The state word that a body is born with. */
  state: i32 = 0;
  strike: i32 = NONE;
  wallDamagePercent: i32 = 100;
  aura: i32 = NONE;
  /** Damage a second, for those who shoot the most dangerous first. */
  danger: i32 = 0;

  heroLure: i32 = 0;
  towerLure: i32 = 0;
  leash: i32 = 0;
  patienceTicks: i32 = 0;
  /** A bit for each role of structure that it stops for. */
  attacksOnSight: i32 = 0;

  mass: i32 = GOBLIN_MASS;
  /** Percent less damage, by kind. */
  resistances: Ints = ints(DamageKind.Count);
  /** Percent less damage, by the role of the defender that deals it; and whether it has any. */
  armor: Ints = ints(Role.Trap + 1);
  armored: bool = false;
  charms: i32 = 0;
  leader: bool = false;
  explosive: bool = false;
  diesOnStrike: bool = false;
  shot: i32 = NONE;
  onDeath: i32 = NONE;

  queued: i32 = 0;
  alive: i32 = 0;

  /** An ordinary goblin, of which none is queued or alive. */
  clearTraits(): void {
    this.mass = GOBLIN_MASS;
    this.resistances.fill(0);
    this.armor.fill(0);
    this.armored = false;
    this.charms = 0;
    this.leader = false;
    this.explosive = false;
    this.diesOnStrike = false;
    this.shot = NONE;
    this.onDeath = NONE;
    this.queued = 0;
    this.alive = 0;
  }

  /** Call after a change: sets the bits of `state` that follow from the rest. */
  updateMarks(): void {
    const shoots = this.shot != NONE;
    const timed = shoots || this.aura != NONE;
    const leashed = this.leash > 0 && (shoots || max(this.heroLure, this.towerLure) > 0);
    this.state =
      (this.state & ~(HAS_TIMERS | HAS_LEASH)) | (timed ? HAS_TIMERS : 0) | (leashed ? HAS_LEASH : 0);
  }
}

class Archetypes {
  all: Archetype[] = [];
  defined: i32 = 0;
  /** Each one's movement policy, and where that policy's flows begin: columns, since every body looks them up. */
  policy: Ints = ints(Limit.Archetypes);
  firstFlow: Ints = ints(Limit.Archetypes);
  /** No aura or status is due on a body unless its slot plus the tick has none of these bits. */
  turnMask: i32 = 0;
  anyShoots: bool = false;
  anyFlies: bool = false;
}

export const archetypes = new Archetypes();

export function createArchetypes(): void {
  for (let archetype = 0; archetype < Limit.Archetypes; archetype++) archetypes.all.push(new Archetype());
}

export function clearArchetypes(): void {
  archetypes.defined = 0;
  archetypes.anyShoots = false;
  archetypes.anyFlies = false;
  archetypes.turnMask = STATUS_TICKS - 1;
}

export function policyOf(state: i32): i32 {
  return archetypes.policy[archetypeIdOf(state)];
}
