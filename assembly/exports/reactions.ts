// Reactions: rules that the caller composes from a trigger, conditions and an outcome.
import { Condition, DamageKind, Limit, METER, NONE, ReactionOption, Role, Status, Trigger } from "../abi";
import { within } from "../arithmetic";
import { abilities } from "../combat/abilities";
import { reactions } from "../combat/reactions";
import { hasRadius, isBetweenTicks, isLength } from "./argument-checks";

const MOST_BURSTS = 8;

/** Returns a reaction to a `Trigger`, which does nothing until `setReactionOption`. */
export function defineReaction(trigger: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!within(trigger, 0, Trigger.Count - 1)) return Status.BadArgument;
  return reactions.defined == Limit.Reactions ? Status.Full : reactions.add(trigger);
}

/** Sets a `ReactionOption`. */
export function setReactionOption(reaction: i32, option: i32, value: i32): i32 {
  const status = checkReactionOption(option, value);
  if (status != Status.Ok) return status;
  if (!within(reaction, 0, reactions.defined - 1)) return Status.BadArgument;
  reactions.setOption(reaction, option, value);
  return Status.Ok;
}

/** Whether a `ReactionOption` can take this value. Changes nothing. */
export function checkReactionOption(option: i32, value: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  return isOptionValue(option, value) ? Status.Ok : Status.BadArgument;
}

function isOptionValue(option: i32, value: i32): bool {
  if (option == ReactionOption.Conditions) return isSetOf(value, Condition.Count);
  if (option == ReactionOption.DamageKinds) return isSetOf(value, DamageKind.Count);
  if (option == ReactionOption.Roles) return isSetOf(value, Role.Trap + 1);
  if (option == ReactionOption.DamagePercent) return within(value, 0, Limit.Percent);
  if (option == ReactionOption.Burst)
    return value == NONE || (hasRadius(value) && abilities.all[value].radius <= Limit.BurstMeters * METER);
  if (option == ReactionOption.ChancePercent) return within(value, 1, 100);
  if (option == ReactionOption.BurstsPerSecond) return within(value, 1, Limit.BurstsPerSecond);
  if (option == ReactionOption.Bursts) return within(value, 1, MOST_BURSTS);
  if (option == ReactionOption.Scatter) return isLength(value, Limit.BurstMeters);
  return within(option, 0, ReactionOption.Count - 1) && within(value, 0, 1);
}

function isSetOf(bits: i32, count: i32): bool {
  return within(bits, 0, (1 << count) - 1);
}
