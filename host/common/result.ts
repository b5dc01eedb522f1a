import { escapeControls } from "../../content/validation.ts";

/** Every reason for which an operation is refused, with its meaning. */
export const REASONS = {
  unknown_method: "There is no such operation.",
  invalid_params: "The params have the wrong shape, or a value is out of range.",
  wrong_phase: "The operation belongs to the other phase.",
  insufficient_energy: "It costs more energy than the village has.",
  unknown_id: "No building, slot, character, kind, upgrade, fork or relic has that id.",
  max_level: "It is already at its highest tier or level.",
  already_owned: "The zone or relic is owned, or the character unlocked, already.",
  not_offered: "The relic is not among those on offer.",
  not_adjacent: "The zone shares no edge with owned land.",
  outside_envelope: "The zone lies outside the active envelope.",
  blocked_terrain: "Rock, deep water or thick forest is in the way.",
  not_owned: "The land is not owned.",
  occupied: "Something else stands there.",
  wrong_slot_class: "The building needs a slot of another class.",
  wrong_domain: "The operation does not apply to that kind of structure.",
  no_wall: "It needs a wall cell, and there is none.",
  ruined: "A ruin must be repaired first.",
  not_damaged: "There is nothing to repair.",
  limit_exceeded: "The input is past a named limit.",
  nothing_to_undo: "No step of this planning phase is left to undo.",
  nothing_to_redo: "No undone step is left to redo.",
  character_locked: "The character has not been unlocked.",
  character_downed: "The character is down.",
  not_downed: "The character is not down.",
  out_of_bounds: "The point is off the map.",
  unreachable: "No path leads there.",
  cooling_down: "The special or power is not ready.",
  no_target: "The special or power has nothing to act on.",
  out_of_range: "The point is too far from the character.",
  no_drill: "No drill is running or waiting for its retry.",
  invalid_save: "The save is damaged, foreign or makes no sense.",
  needs_scouting: "It would show what the scouting level hides.",
  no_report: "There is no report on a wave yet.",
  no_replay: "The operation belongs to an opened replay.",
  watching_replay: "An opened replay takes no orders.",
  invalid_replay: "The replay is damaged or foreign.",
  unsupported_version: "The save or replay comes from a newer release.",
  content_mismatch: "The save needs content that this game lacks.",
} as const;

export type Reason = keyof typeof REASONS;

/** A refusal changes nothing. Its message is a sentence for the player. */
export interface Refusal {
  ok: false;
  reason: Reason;
  message: string;
}

export type Result<Value> = { ok: true; value: Value } | Refusal;

/** A message may name things by the words of a content file, which can hold any character. */
export function refuse(reason: Reason, message: string): Refusal {
  return { ok: false, reason, message: escapeControls(message) };
}

export function succeed<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

export function isRefusal(answer: object): answer is Refusal {
  return "ok" in answer && answer.ok === false;
}
