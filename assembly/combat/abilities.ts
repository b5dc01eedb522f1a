import { Effect, Limit, Priority } from "../abi";
import { Ints, ints } from "../platform";

/** Anything that a tower, building, hero or goblin does on a cooldown. */
export class Ability {
  cooldownTicks: i32 = 1;
  /** Without a range it is an aura, centred on its bearer. */
  range: i32 = 0;
  /** Without a radius it affects its target, and helps its bearer. */
  radius: i32 = 0;
  priority: Priority = Priority.Nearest;
  /** If a hit on its target would reach fewer goblins than this, it looks for a crowd. */
  enoughTargets: i32 = 1;
  minTargets: i32 = 1;
  maxTargets: i32 = Limit.Bodies;
  melee: bool = false;
  durationTicks: i32 = 0;
  /** The strength of each effect; 0 where it has none. */
  effects: Ints = ints(Effect.Count);

  has(effect: Effect): bool {
    return this.effects[effect] > 0;
  }

  harms(): bool {
    return this.has(Effect.Damage) || this.has(Effect.Slow);
  }

  /** Whether it does anything for the living. */
  helpsLiving(): bool {
    return this.has(Effect.Heal) || this.has(Effect.Haste) || this.has(Effect.Empower);
  }
}

class Abilities {
  all: Ability[] = [];
  defined: i32 = 0;
}

export const abilities = new Abilities();

export function createAbilities(): void {
  for (let id = 0; id < Limit.Abilities; id++) abilities.all.push(new Ability());
}
