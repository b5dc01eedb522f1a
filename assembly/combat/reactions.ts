// Rules that hang on the events of a fight. A reaction adds to a hit's damage, or queues a burst among the areas.
// A burst lands on a later tick and each reaction has a quota of them a second, so a chain is spread over time.
import { Cause, Condition, DamageKind, GAIT_BURNING, GAIT_FLYING, GAIT_POISONED, Limit } from "../abi";
import { METER, NONE, ReactionOption, TICKS_PER_SECOND, Trigger } from "../abi";
import { clamp } from "../arithmetic";
import { clock } from "../clock";
import { speedOf } from "../horde/body-state";
import { archetypeOf, hasStatus, pool } from "../horde/pool";
import { StatusByte } from "../horde/statuses";
import { Ints, div, ints } from "../platform";
import { defenders } from "../world/defenders";
import { grid } from "../world/grid";
import { abilities } from "./abilities";
import { addFuse, areas } from "./areas";
import { nextImpact } from "./impact";

const DEFAULT_BURSTS_PER_SECOND = 20;
/** The other half is kept for traps, goblins and powers. */
const MOST_AREAS = Limit.Areas >> 1;

class Reactions {
  defined: i32 = 0;
  /** A bit for each `Trigger` that has a reaction, so that a fight without them pays one test. */
  triggers: i32 = 0;
  trigger: Ints = ints(Limit.Reactions);
  options: Ints = ints(Limit.Reactions * ReactionOption.Count);
  /** The second of the clock in which each last burst, and how often. */
  second: Ints = ints(Limit.Reactions);
  burstsThisSecond: Ints = ints(Limit.Reactions);

  clear(): void {
    this.defined = 0;
    this.triggers = 0;
  }

  add(trigger: Trigger): i32 {
    const id = this.defined++;
    this.trigger[id] = trigger;
    this.triggers |= 1 << trigger;
    this.second[id] = 0;
    this.burstsThisSecond[id] = 0;
    this.options.fill(0, id * ReactionOption.Count, (id + 1) * ReactionOption.Count);
    this.setOption(id, ReactionOption.Burst, NONE);
    this.setOption(id, ReactionOption.ChancePercent, 100);
    this.setOption(id, ReactionOption.BurstsPerSecond, DEFAULT_BURSTS_PER_SECOND);
    this.setOption(id, ReactionOption.Bursts, 1);
    return id;
  }

  awaits(trigger: Trigger): bool {
    return (this.triggers & (1 << trigger)) != 0;
  }

  option(id: i32, option: ReactionOption): i32 {
    return this.options[id * ReactionOption.Count + option];
  }

  setOption(id: i32, option: ReactionOption, value: i32): void {
    this.options[id * ReactionOption.Count + option] = value;
  }
}

export const reactions = new Reactions();

/** For a `Hit` or a `Kill`. Returns the percent that reactions add to the damage. */
export function reactToGoblin(
  trigger: Trigger,
  defender: i32,
  cause: Cause,
  body: i32,
  kind: DamageKind,
): i32 {
  let bonus = 0;
  for (let id = 0; id < reactions.defined; id++) {
    if (!concerns(id, trigger, defender) || !admits(id, ReactionOption.DamageKinds, 1 << kind)) continue;
    if (cause == Cause.Reaction && reactions.option(id, ReactionOption.Chains) == 0) continue;
    const wanted = reactions.option(id, ReactionOption.Conditions);
    if (wanted != 0 && (wanted & conditionsOf(body)) == 0) continue;
    bonus += reactions.option(id, ReactionOption.DamagePercent);
    queueBursts(id, defender, pool.bodies.x[body], pool.bodies.y[body]);
  }
  return bonus;
}

/** For `Struck` or a `Fall`. */
export function reactToDefender(trigger: Trigger, defender: i32): void {
  for (let id = 0; id < reactions.defined; id++)
    if (concerns(id, trigger, defender))
      queueBursts(id, defender, defenders.x[defender], defenders.y[defender]);
}

export function concerns(id: i32, trigger: Trigger, defender: i32): bool {
  return reactions.trigger[id] == trigger && admits(id, ReactionOption.Roles, 1 << defenders.role[defender]);
}

/** Whether an option that is a set of bits is empty, or has this one. */
export function admits(id: i32, option: ReactionOption, bit: i32): bool {
  const wanted = reactions.option(id, option);
  return wanted == 0 || (wanted & bit) != 0;
}

export function queueBursts(id: i32, defender: i32, goblinX: i32, goblinY: i32): void {
  const burst = reactions.option(id, ReactionOption.Burst);
  if (burst == NONE || !hasQuota(id)) return;
  if (clock.randomBelow(100) >= reactions.option(id, ReactionOption.ChancePercent)) return;
  const atDefender = reactions.option(id, ReactionOption.AtDefender) == 1;
  const scatter = reactions.option(id, ReactionOption.Scatter);
  for (let left = reactions.option(id, ReactionOption.Bursts); left > 0 && hasQuota(id); left--) {
    const x = scattered(atDefender ? defenders.x[defender] : goblinX, scatter, grid.width);
    const y = scattered(atDefender ? defenders.y[defender] : goblinY, scatter, grid.height);
    nextImpact.begin(abilities.all[burst], defender, Cause.Reaction, x, y);
    addFuse();
    reactions.burstsThisSecond[id] += 1;
  }
}

function hasQuota(id: i32): bool {
  const second = div(clock.tick, TICKS_PER_SECOND);
  if (reactions.second[id] != second) reactions.burstsThisSecond[id] = 0;
  reactions.second[id] = second;
  const quota = reactions.option(id, ReactionOption.BurstsPerSecond);
  return reactions.burstsThisSecond[id] < quota && areas.count < MOST_AREAS;
}

function scattered(position: i32, scatter: i32, worldMeters: i32): i32 {
  const offset = scatter == 0 ? 0 : clock.randomBelow(2 * scatter + 1) - scatter;
  return clamp(position + offset, 0, worldMeters * METER - 1);
}

/** A bit for each `Condition` that it meets. It may have died in this tick. */
function conditionsOf(body: i32): i32 {
  const state = pool.bodies.state[body];
  const archetype = archetypeOf(body);
  const reeling = hasStatus(body, StatusByte.Throw) || hasStatus(body, StatusByte.Rout);
  return (
    bitIf((state & GAIT_BURNING) != 0, Condition.Burning) |
    bitIf(speedOf(state) < speedOf(archetype.state), Condition.Slowed) |
    bitIf((state & GAIT_POISONED) != 0, Condition.Poisoned) |
    bitIf(hasStatus(body, StatusByte.Oil), Condition.Oiled) |
    bitIf(reeling, Condition.Reeling) |
    bitIf(archetype.leader, Condition.Leader) |
    bitIf((state & GAIT_FLYING) != 0, Condition.Flying)
  );
}

function bitIf(holds: bool, condition: Condition): i32 {
  return holds ? 1 << condition : 0;
}
