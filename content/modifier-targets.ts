/** For each target of a modifier: the fields that it may change, and the entries of the content that have them. */
import { z } from "zod";
import type { Content } from "./files.ts";
import {
  ability,
  ABILITY_DEFAULTS,
  attack,
  DAMAGE_KINDS,
  goblinAttack,
  power,
  trapBurst,
  trapStep,
} from "./schemas/abilities.ts";
import { character } from "./schemas/characters.ts";
import { economy } from "./schemas/economy.ts";
import { archetype, resistance } from "./schemas/goblins.ts";
import { crush, fire, morale } from "./schemas/horde-rules.ts";
import type { ModifierTarget } from "./schemas/modifiers.ts";
import { type Tier, tier, trap } from "./schemas/structures.ts";

/** An object inside the content, the ids that pick it, and what it must stay valid by if not the target's schema. */
type Entry = [fields: object | undefined, ids: string[], schema?: z.ZodType];

export interface Target {
  /** An object's. */
  schema: z.ZodType;
  /** All of the schema's unless given. Prices are never among them, since refunds rest on what was paid. */
  fields?: string[];
  /** What the game takes for a number that is left out. */
  defaults?: Record<string, number>;
  entries(content: Content): Entry[];
}

const abilities = (schema: z.ZodType, entries: Target["entries"]): Target => ({
  schema,
  defaults: ABILITY_DEFAULTS,
  entries,
});

const tiersOf = ({ structures }: Content): [Tier, string[]][] =>
  [...structures.buildings, ...structures.towers].flatMap(({ id, tiers }) =>
    tiers.map((it) => [it, [id]] as [Tier, string[]]),
  );

function structureAbilities(content: Content): Entry[] {
  return tiersOf(content).flatMap(([{ ability, forks = [] }, ids]): Entry[] => [
    [ability, [...ids, ...forks.filter((fork) => !fork.ability).map(({ id }) => id)]],
    ...forks.map((fork): Entry => [fork.ability, [...ids, fork.id]]),
  ]);
}

export const TARGETS: Record<ModifierTarget, Target> = {
  goblins: {
    schema: archetype,
    fields: [
      ...["hp", "metersPerSecond", "mass", "wallDamagePercent", "charms", "armor"],
      ...["aura", "shot", "onDeath", "flies", "diesOnStrike", "explosive", "leader"],
    ],
    defaults: { mass: 1 },
    entries: ({ goblins }) => goblins.templates.map((it) => [it, [it.id]]),
  },
  goblinResistances: {
    schema: z.strictObject(Object.fromEntries(DAMAGE_KINDS.map((kind) => [kind, resistance.optional()]))),
    defaults: Object.fromEntries(DAMAGE_KINDS.map((kind) => [kind, 0])),
    entries: ({ goblins }) => goblins.templates.map((it) => [(it.resistances ??= {}), [it.id]]),
  },
  goblinStrikes: abilities(goblinAttack, ({ goblins }) =>
    goblins.templates.map((it) => [it.strike, [it.id]]),
  ),
  structures: { schema: tier.loose(), fields: ["maxHp", "energyPerWave"], entries: tiersOf },
  structureAbilities: abilities(ability, structureAbilities),
  walls: {
    schema: tier.loose(),
    fields: ["maxHp"],
    entries: ({ structures }) => structures.wallTiers.map((it) => [it, []]),
  },
  traps: {
    schema: trap,
    fields: ["charges", "onStep", "setOff"],
    entries: ({ structures: { traps = [] } }) => traps.map((it) => [it, [it.id]]),
  },
  trapAbilities: abilities(trapStep, ({ structures: { traps = [] } }) =>
    traps.flatMap(({ id, onStep, setOff }): Entry[] => [
      [onStep, [id]],
      [setOff?.ability, [id], trapBurst],
    ]),
  ),
  heroes: {
    schema: character,
    fields: ["maxHp", "metersPerSecond", "armorPercent"],
    entries: ({ characters }) => characters.roster.map((it) => [it, [it.id]]),
  },
  heroAttacks: abilities(attack, ({ characters }) => characters.roster.map((it) => [it.attack, [it.id]])),
  heroSpecials: abilities(ability, ({ characters }) =>
    characters.roster.map((it) => [it.special.ability, [it.id]]),
  ),
  heroPowers: abilities(power, ({ characters }) =>
    characters.roster.map((it) => [it.power?.ability, [it.id]]),
  ),
  fire: { schema: fire, entries: ({ goblins }) => [[goblins.fire, []]] },
  crush: { schema: crush, entries: ({ goblins }) => [[goblins.crush, []]] },
  morale: { schema: morale, entries: ({ goblins }) => [[goblins.morale, []]] },
  economy: {
    schema: economy,
    fields: ["endgateHp", "repairPercent"],
    entries: (content) => [[content.economy, []]],
  },
};

/** The schema of each field that a modifier may change. */
export function fieldsOf({ schema, fields }: Target): Map<string, z.ZodType> {
  const all = Object.entries((schema as z.ZodObject).shape);
  return new Map(all.filter(([name]) => fields?.includes(name) ?? true));
}
