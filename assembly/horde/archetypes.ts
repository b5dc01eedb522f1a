import { Limit, NONE } from "../abi";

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

  queued: i32 = 0;
}

class Archetypes {
  all: Archetype[] = [];
  defined: i32 = 0;
}

export const archetypes = new Archetypes();

export function createArchetypes(): void {
  for (let archetype = 0; archetype < Limit.Archetypes; archetype++) archetypes.all.push(new Archetype());
}
