// The wrapper's words for the core's enumerations.
import { Effect, EventKind, HeroActivity, Priority, Role } from "./built/abi.ts";
import { CoreError } from "./errors.ts";
import type { CoreEventKind, CharacterRoot } from "./results.ts";
import type { AbilitySpec, StructureRole, TargetPriority } from "./specs.ts";
import { hitPoints, percent } from "./units.ts";

export const ROLES: Record<StructureRole | "hero", Role> = {
  hero: Role.Hero,
  wall: Role.Wall,
  gate: Role.Gate,
  tower: Role.Tower,
  building: Role.Building,
  objective: Role.Objective,
};

export const PRIORITIES: Record<TargetPriority, Priority> = {
  nearest: Priority.Nearest,
  sappers: Priority.Sappers,
  dangerous: Priority.Dangerous,
};

export const EFFECTS = [
  ["damage", Effect.Damage, hitPoints],
  ["slowPercent", Effect.Slow, percent],
  ["heal", Effect.Heal, hitPoints],
  ["hastePercent", Effect.Haste, percent],
  ["mend", Effect.Mend, hitPoints],
  ["empowerPercent", Effect.Empower, percent],
] as const satisfies [keyof AbilitySpec, Effect, (strength: number) => number][];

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
  return roles.reduce((bits, role) => bits | (1 << codeOf(ROLES, role)), 0);
}
