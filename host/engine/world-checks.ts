// The checks that depend on a world: on its size, and on the ids that it has given out.
import type { Box, Circle, EffectSpec, HitSpec, PushAlong, PushFrom, Ray } from "./body-specs.ts";
import { Column, Counter, GOBLIN_MASS, HIT_POINT, Limit, METER, Role } from "./built/abi.ts";
import { DEFENDER_ROLES } from "./enum-names.ts";
import {
  boolean,
  type Check,
  expecting,
  type Fault,
  having,
  integer,
  listOf,
  number,
} from "./field-checks.ts";
import { oneOf, optional, orInfinity, positive, record } from "./field-checks.ts";
import type { Instance } from "./instance.ts";
import { ABILITY, abilityWith, BEHAVIOR, BODY_COUNT, CHARGES, DAMAGE_KIND, DEATH } from "./spec-checks.ts";
import {
  EFFECT_FIELDS,
  HIT_POINTS,
  LIVING_HIT_POINTS,
  meters,
  POWER,
  speedUpTo,
  STRUCTURE_ROLE,
} from "./spec-checks.ts";
import type {
  GoalSpec,
  GoblinSpec,
  HeroSpec,
  Point,
  Rect,
  StructureSpec,
  TrapSpec,
  WorldSpec,
} from "./specs.ts";
import { DAMAGE_KINDS } from "./specs.ts";

type IdCheck = "archetype" | "movement" | "hero" | "trap" | "structure" | "defender";
type SpecCheck = "goblinSpec" | "heroSpec" | "structureSpec" | "trapSpec" | "goalSpec";
type BodyCheck = "circle" | "box" | "ray" | "hit" | "push" | "effects";
export type WorldChecks = Record<"point" | "rect" | IdCheck | SpecCheck | BodyCheck, Check>;

const flag = optional(boolean);
const COORDINATE = number(-Limit.ShapeMeters, Limit.ShapeMeters, METER);
export const ANY_POINT = having<Point>({ x: COORDINATE, y: COORDINATE });
export const BODY_ID = integer(0, 2 ** 31 - 1);

export function checksFor(instance: Instance, world: Required<WorldSpec>): WorldChecks {
  const ids = idChecks(instance, world);
  const within = (side: number): Check =>
    expecting(
      `a number from 0 to under ${side}`,
      (value: number) => typeof value === "number" && value >= 0 && value < side,
    );
  const place = { x: within(world.width), y: within(world.height) };
  const cells = cellChecks({ x: 0, y: 0, width: world.width, height: world.height });
  const isRect = having(cells);
  return {
    ...ids,
    ...bodyChecks(ids),
    point: having<Point>(place),
    rect: (rect) => isRect(rect) ?? overhangs(rect as Rect, { ...world, x: 0, y: 0 }, "world"),
    goblinSpec: goblinCheck(ids.movement),
    goalSpec: record<GoalSpec>({ ...place, movements: optional(listOf(ids.movement)) }, ({ movements }) =>
      movements?.length === 0 ? { field: "movements", problem: "must not be empty" } : undefined,
    ),
    heroSpec: record<HeroSpec>(
      {
        ...place,
        maxHp: LIVING_HIT_POINTS,
        hp: optional(HIT_POINTS),
        metersPerSecond: speedUpTo(Limit.HeroMetersPerSecond),
        armorPercent: optional(number(0, Limit.ReductionPercent)),
        attack: optional(ABILITY),
        special: optional(ABILITY),
        power: optional(POWER),
      },
      exceedsMaxHp,
    ),
    structureSpec: structureCheck(world.window),
    trapSpec: trapCheck(world.window),
  };
}

function idChecks({ exports, view }: Instance, world: Required<WorldSpec>): Record<IdCheck, Check> {
  const roles = view(Int32Array, Column.DefenderRole, Limit.Heroes + world.maxStructures);
  const idOf = (what: string, exists: (id: number) => boolean): Check =>
    expecting(`the id of ${what}`, (id: number) => Number.isInteger(id) && id >= 0 && exists(id));
  const isDefender = (id: number): boolean => (roles[id] ?? Role.Vacant) !== Role.Vacant;
  return {
    archetype: idOf("an archetype", (id) => id < exports.counter(Counter.Archetypes)),
    movement: idOf("a movement policy", (id) => id < exports.counter(Counter.Movements)),
    hero: idOf("a hero", (id) => roles[id] === Role.Hero),
    trap: idOf("a trap", (id) => roles[id] === Role.Trap),
    structure: idOf("a structure or a trap", (id) => id >= Limit.Heroes && isDefender(id)),
    defender: idOf("a hero, a structure or a trap", isDefender),
  };
}

function goblinCheck(movement: Check): Check {
  const percentsBy = (words: readonly string[], most: number): Check =>
    optional(
      record(Object.fromEntries(words.map((word) => [word, optional(number(-Limit.WeaknessPercent, most))]))),
    );
  return record<GoblinSpec>({
    hp: LIVING_HIT_POINTS,
    metersPerSecond: speedUpTo(Limit.GoblinMetersPerSecond),
    movement,
    behavior: optional(BEHAVIOR),
    strike: optional(ABILITY),
    wallDamagePercent: optional(number(1, Limit.Percent)),
    aura: optional(ABILITY),
    mass: optional(number(0, Limit.Mass, GOBLIN_MASS)),
    resistances: percentsBy(DAMAGE_KINDS, 100),
    armor: percentsBy(Object.keys(DEFENDER_ROLES), Limit.ReductionPercent),
    charms: optional(integer(0, Limit.Charms)),
    flies: flag,
    shot: optional(abilityWith({ rangeMeters: positive(Limit.RadiusMeters, METER) })),
    diesOnStrike: flag,
    onDeath: optional(DEATH),
    explosive: flag,
    leader: flag,
  });
}

function structureCheck(window: Rect): Check {
  return record<StructureSpec>(
    {
      role: STRUCTURE_ROLE,
      ...cellChecks(window),
      maxHp: orInfinity(LIVING_HIT_POINTS),
      hp: optional(orInfinity(HIT_POINTS)),
      ability: optional(ABILITY),
    },
    (spec) => {
      if (spec.role === "tower" && spec.width * spec.height !== 1)
        return { field: spec.width > 1 ? "width" : "height", problem: "must be 1 for a tower" };
      if (spec.maxHp === Infinity && (spec.hp ?? Infinity) !== Infinity)
        return { field: "hp", problem: "must be Infinity, as maxHp is" };
      return exceedsMaxHp(spec) ?? overhangs(spec, window, "window");
    },
  );
}

function trapCheck(window: Rect): Check {
  const { x, y } = cellChecks(window);
  const setOff = record<NonNullable<TrapSpec["setOff"]>>({
    by: listOf(oneOf(["fire", "blast"])),
    ability: abilityWith({ radiusMeters: positive(Limit.RadiusMeters, METER) }),
    charges: optional(orInfinity(integer(1, Limit.Charges))),
  });
  return record<TrapSpec>({
    x,
    y,
    charges: optional(CHARGES),
    onStep: optional(ABILITY),
    setOff: optional(setOff),
  });
}

function bodyChecks(ids: Record<IdCheck, Check>): Record<BodyCheck, Check> {
  const filter = { archetypes: optional(listOf(ids.archetype)), inSight: flag, limit: optional(BODY_COUNT) };
  const [corner, extent] = [{ x: COORDINATE, y: COORDINATE }, meters(Limit.ShapeMeters)];
  const stride = number(-Limit.KnockbackMeters, Limit.KnockbackMeters, METER);
  const pushFrom = record<PushFrom>({ from: ANY_POINT, meters: stride });
  const pushAlong = record<PushAlong>({ direction: ANY_POINT, meters: stride });
  const push: Check = (value) => (Object.hasOwn(value ?? {}, "direction") ? pushAlong : pushFrom)(value);
  const by = optional(ids.defender);
  return {
    circle: record<Circle>({ ...corner, radiusMeters: extent, ...filter }),
    box: record<Box>({ ...corner, width: extent, height: extent, ...filter }),
    ray: record<Ray>({ from: ANY_POINT, to: ANY_POINT, radiusMeters: optional(extent), ...filter }),
    hit: record<HitSpec>({ damage: HIT_POINTS, damageKind: optional(DAMAGE_KIND), push: optional(push), by }),
    push,
    effects: record<EffectSpec>({ ...EFFECT_FIELDS, by }, timesNothing),
  };
}

/** Each time, and the effects that last so long. */
const TIMED_EFFECTS = [
  ["durationTicks", ["slowPercent", "hastePercent", "empowerPercent", "coverPercent"]],
  ["burnTicks", ["burnPerSecond"]],
  ["poisonTicks", ["poisonPerSecond"]],
] as const;

function timesNothing(spec: EffectSpec): Fault | undefined {
  const isGiven = (field: keyof EffectSpec): boolean => spec[field] !== undefined;
  const idle = TIMED_EFFECTS.find(([time, effects]) => isGiven(time) && !effects.some(isGiven));
  if (!idle) return undefined;
  const [field, effects] = idle;
  const hint = field === "durationTicks" ? ". A burn lasts burnTicks, and a poison poisonTicks" : "";
  return { field, problem: `needs ${effects.join(" or ")}${hint}` };
}

function cellChecks({ x, y, width, height }: Rect): Record<keyof Rect, Check> {
  return {
    x: integer(x, x + width - 1),
    y: integer(y, y + height - 1),
    width: integer(1, width),
    height: integer(1, height),
  };
}

function overhangs(rect: Rect, bounds: Rect, name: string): Fault | undefined {
  const wide = rect.x + rect.width > bounds.x + bounds.width;
  if (!wide && rect.y + rect.height <= bounds.y + bounds.height) return undefined;
  return { field: wide ? "width" : "height", problem: `must not reach past the edge of the ${name}` };
}

function exceedsMaxHp({ hp = 0, maxHp }: { hp?: number; maxHp: number }): Fault | undefined {
  return Math.round(hp * HIT_POINT) > Math.round(maxHp * HIT_POINT)
    ? { field: "hp", problem: "must be at most maxHp" }
    : undefined;
}
