// The wrapper's words for the core's enumerations.
import { AreaKind, Cause, DamageKind as DamageCode, EventKind, HeroActivity, Priority } from "./built/abi.ts";
import { Condition, Role, Trigger } from "./built/abi.ts";
import { CoreError } from "./errors.ts";
import type { Area, CharacterRoot, CoreEventKind, DamageCause } from "./result-types.ts";
import type {
  DamageKind,
  DefenderRole,
  GoblinCondition,
  ReactionSpec,
  StructureRole,
  TargetPriority,
} from "./specs.ts";

export const ROLES: Record<StructureRole | "hero", Role> = {
  hero: Role.Hero,
  wall: Role.Wall,
  gate: Role.Gate,
  tower: Role.Tower,
  building: Role.Building,
  objective: Role.Objective,
};

export const DEFENDER_ROLES: Record<DefenderRole, Role> = { ...ROLES, trap: Role.Trap };

export const TRIGGERS: Record<ReactionSpec["on"], Trigger> = {
  attack: Trigger.Attack,
  hit: Trigger.Hit,
  kill: Trigger.Kill,
  struck: Trigger.Struck,
  fall: Trigger.Fall,
};

export const CONDITIONS: Record<GoblinCondition, Condition> = {
  burning: Condition.Burning,
  slowed: Condition.Slowed,
  poisoned: Condition.Poisoned,
  oiled: Condition.Oiled,
  reeling: Condition.Reeling,
  leader: Condition.Leader,
  flying: Condition.Flying,
};

export const PRIORITIES: Record<TargetPriority, Priority> = {
  nearest: Priority.Nearest,
  sappers: Priority.Sappers,
  dangerous: Priority.Dangerous,
};

export const DAMAGE_CODES: Record<DamageKind, DamageCode> = {
  plain: DamageCode.Plain,
  piercing: DamageCode.Piercing,
  blast: DamageCode.Blast,
  fire: DamageCode.Fire,
  frost: DamageCode.Frost,
};

export const CAUSES: Record<DamageCause, Cause> = {
  weapon: Cause.Weapon,
  fire: Cause.Fire,
  poison: Cause.Poison,
  trap: Cause.Trap,
  power: Cause.Power,
  goblin: Cause.Goblin,
  reaction: Cause.Reaction,
};

export const AREA_KINDS: Record<AreaKind, Area["kind"]> = {
  [AreaKind.Pending]: "pending",
  [AreaKind.Barrier]: "barrier",
  [AreaKind.Lure]: "lure",
  [AreaKind.Fire]: "fire",
  [AreaKind.Poison]: "poison",
  [AreaKind.Other]: "other",
};

export const EVENT_KINDS: Record<Exclude<EventKind, EventKind.Count>, CoreEventKind> = {
  [EventKind.Death]: "death",
  [EventKind.Attack]: "attack",
  [EventKind.Special]: "special",
  [EventKind.Aura]: "aura",
  [EventKind.Heal]: "heal",
  [EventKind.HeroDamage]: "heroDamage",
  [EventKind.StructureDamage]: "structureDamage",
  [EventKind.ObjectiveDamage]: "objectiveDamage",
  [EventKind.Fall]: "fall",
  [EventKind.Blast]: "blast",
  [EventKind.Ignition]: "ignition",
  [EventKind.Trap]: "trap",
  [EventKind.Power]: "power",
  [EventKind.Rout]: "rout",
  [EventKind.Shot]: "shot",
};

export const HERO_ACTIVITIES: Record<HeroActivity, CharacterRoot["activity"]> = {
  [HeroActivity.Idle]: "idle",
  [HeroActivity.Walking]: "walking",
  [HeroActivity.Fighting]: "fighting",
  [HeroActivity.Downed]: "downed",
};

export function codeOf<Word extends string>(codes: Record<Word, number>, word: Word): number {
  if (Object.hasOwn(codes, word)) return codes[word];
  throw new CoreError(
    "bad_argument",
    `Expected one of ${Object.keys(codes).join(", ")}, not ${String(word)}.`,
  );
}

export function roleBits(roles: readonly StructureRole[] = []): number {
  return bitsOf(ROLES, roles);
}

export function bitsOf<Word extends string>(codes: Record<Word, number>, words: readonly Word[]): number {
  return words.reduce((bits, word) => bits | (1 << codeOf(codes, word)), 0);
}
