// Goblins' heals do not add up. Each counts until its own cooldown is over, and meanwhile a stronger one adds only
// what it has more, so a crowd of healers does what the best of them would do alone.
import { Effect } from "../abi";
import { within } from "../arithmetic";
import { clock } from "../clock";
import { archetypeOf, pool } from "../horde/pool";
import { StatusWord, statuses } from "../horde/statuses";
import { min } from "../platform";
import { Ability, abilities } from "./abilities";
import { healableHp } from "./charms";

/** The tick wraps after 58 hours, so it is compared by difference. */
const TICK_SHIFT = 10;
const ABILITY_MASK = (1 << TICK_SHIFT) - 1;

export function healGoblin(ability: Ability, body: i32): void {
  const slot = pool.bodies.slot[body];
  if (pool.hp[slot] == archetypeOf(body).maxHp) return;
  const last = statuses.word(slot, StatusWord.Healed);
  const earlier = abilities.all[last & ABILITY_MASK];
  const ticksLeft = (((last >> TICK_SHIFT) - clock.tick) << TICK_SHIFT) >> TICK_SHIFT;
  const had = within(ticksLeft, 1, earlier.cooldownTicks) ? earlier.effects[Effect.Heal] : 0;
  if (had >= ability.effects[Effect.Heal]) return;
  restoreGoblin(body, ability.effects[Effect.Heal] - had);
  statuses.setWord(
    slot,
    StatusWord.Healed,
    ((clock.tick + ability.cooldownTicks) << TICK_SHIFT) | ability.id,
  );
  statuses.inUse = true;
}

export function restoreGoblin(body: i32, hp: i32): void {
  const slot = pool.bodies.slot[body];
  pool.hp[slot] += min(hp, healableHp(archetypeOf(body), pool.hp[slot]) - pool.hp[slot]);
}
