import { DamageKind, Effect, Limit, Priority } from "../abi";
import { Ints, ints } from "../platform";

const DEFAULT_STATUS_TICKS = 80;
const DEFAULT_PULSE_TICKS = 10;

/** Anything that a tower, building, hero or goblin does on a cooldown. */
export class Ability {
  id: i32 = 0;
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

  damageKind: DamageKind = DamageKind.Plain;
  burnTicks: i32 = 0;
  poisonTicks: i32 = 0;
  delayTicks: i32 = 0;
  lingerTicks: i32 = 0;
  pulseTicks: i32 = 0;
  line: bool = false;
  groundOnly: bool = false;
  harmsVillage: bool = false;

  /** No effects, and every option as it is until set. */
  clear(id: i32): void {
    this.id = id;
    this.enoughTargets = 1;
    this.effects.fill(0);
    this.damageKind = DamageKind.Plain;
    this.burnTicks = DEFAULT_STATUS_TICKS;
    this.poisonTicks = DEFAULT_STATUS_TICKS;
    this.delayTicks = 0;
    this.lingerTicks = 0;
    this.pulseTicks = DEFAULT_PULSE_TICKS;
    this.line = false;
    this.groundOnly = false;
    this.harmsVillage = false;
  }

  has(effect: Effect): bool {
    return this.effects[effect] > 0;
  }

  harmsDefenders(): bool {
    return this.has(Effect.Damage) || this.has(Effect.Slow);
  }

  harmsGoblins(): bool {
    return this.harmsDefenders() || this.leavesStatus();
  }

  leavesStatus(): bool {
    for (let effect: i32 = Effect.Burn; effect <= Effect.Rout; effect++) if (this.has(effect)) return true;
    return false;
  }

  missesFliers(): bool {
    return this.melee || this.groundOnly;
  }

  isBlast(): bool {
    return this.damageKind == DamageKind.Blast && this.has(Effect.Damage);
  }

  isFire(): bool {
    return this.has(Effect.Burn) || (this.damageKind == DamageKind.Fire && this.has(Effect.Damage));
  }

  onlyHastens(): bool {
    for (let effect = 0; effect < Effect.Count; effect++)
      if (effect != Effect.Haste && this.has(effect)) return false;
    return true;
  }

  /** Whether it does anything for the living. */
  helpsLiving(): bool {
    return (
      this.has(Effect.Heal) || this.has(Effect.Haste) || this.has(Effect.Empower) || this.has(Effect.Cover)
    );
  }

  helpsGoblins(): bool {
    return this.helpsLiving() || this.has(Effect.Douse) || this.has(Effect.Feed);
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
