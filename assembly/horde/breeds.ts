import { Limit, NONE } from "../abi";

/** What all goblins of one archetype share. */
export class Breed {
  maxHp: i32 = 0;
  /** The gait that a body is born with. */
  gait: i32 = 0;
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

class Breeds {
  all: Breed[] = [];
  defined: i32 = 0;
}

export const breeds = new Breeds();

export function createBreeds(): void {
  for (let archetype = 0; archetype < Limit.Archetypes; archetype++) breeds.all.push(new Breed());
}
