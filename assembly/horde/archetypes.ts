import { DamageKind, GOBLIN_MASS, Limit, NONE } from "../abi";
import { Ints, ints, max } from "../platform";
import { HAS_LEASH, ON_SLOW_PATH, archetypeIdOf, isFlying } from "./body-state";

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
    const slow = this.aura != NONE || isFlying(this.state);
    const leashed = this.leash > 0 && (shoots || max(this.heroLure, this.towerLure) > 0);
    this.state =
      (this.state & ~(ON_SLOW_PATH | HAS_LEASH)) | (slow ? ON_SLOW_PATH : 0) | (leashed ? HAS_LEASH : 0);
  }
}

class Archetypes {
  all: Archetype[] = [];
  defined: i32 = 0;
  /** Each one's movement policy, and where that policy's flows begin: columns, since every body looks them up. */
  policy: Ints = ints(Limit.Archetypes);
  firstFlow: Ints = ints(Limit.Archetypes);
  /** The range of each one's shot, or 0. */
  shotRange: Ints = ints(Limit.Archetypes);
  anyFlies: bool = false;
}

export const archetypes = new Archetypes();

export function createArchetypes(): void {
  for (let archetype = 0; archetype < Limit.Archetypes; archetype++) archetypes.all.push(new Archetype());
}

export function clearArchetypes(): void {
  archetypes.defined = 0;
  archetypes.anyFlies = false;
}

export function policyOf(state: i32): i32 {
  return archetypes.policy[archetypeIdOf(state)];
}
