import { AbilityTable } from "./ability-table.ts";
import type { BodyId, BodyTarget, EffectSpec, HitSpec, Push } from "./body-specs.ts";
import { ALL_MOVEMENTS, Column, DeathField, Limit, NONE, Status } from "./built/abi.ts";
import { CoreReader } from "./core-reader.ts";
import { CAUSES, DAMAGE_CODES } from "./enum-names.ts";
import { CoreError, orThrow } from "./errors.ts";
import { demand, integer } from "./field-checks.ts";
import type { DamageCause, Death, HitResult } from "./result-types.ts";
import { HIT_POINTS } from "./spec-checks.ts";
import type { GoalSpec, Point } from "./specs.ts";
import { hitPoints, idOrNull, inMeters, length, position } from "./units.ts";

const CAUSE_NAMES = new Map(Object.entries(CAUSES).map(([name, cause]) => [cause, name as DamageCause]));
const GOAL_ID = integer(0, Limit.Goals - 1);

/** The part of the core's interface with which a program leads the horde and deals with its bodies itself. */
export class HordeControl extends CoreReader {
  protected readonly abilities = new AbilityTable(this.raw);

  /** Returns its id. Adding or removing a goal solves every policy again on the next tick; moving one does not. */
  addGoal(goal: GoalSpec): number {
    demand(this.checks.goalSpec, goal, "add the goal");
    const movements = goal.movements?.reduce((bits, movement) => bits | (1 << movement), 0) ?? ALL_MOVEMENTS;
    return orThrow(this.raw.addGoal(...position(goal), movements), `add the goal at ${goal.x}, ${goal.y}`);
  }

  /** It is cheap enough for every tick. Routes near the goal follow on the next tick, and the rest in a sweep. */
  moveGoal(goal: number, to: Point): void {
    demand(this.checks.point, to, "move the goal", "to");
    callOnGoal(goal, "move the goal", () => this.raw.moveGoal(goal, ...position(to)));
  }

  removeGoal(goal: number): void {
    callOnGoal(goal, "remove the goal", () => this.raw.removeGoal(goal));
  }

  /** Resistance, armour, reactions and `onDeath` apply as they do to any weapon's hit. */
  damageBodies(target: BodyTarget, hit: number | HitSpec): HitResult {
    const action = "damage the bodies";
    const spec = typeof hit === "number" ? { damage: hit } : hit;
    demand(this.checks.hit, spec, action);
    const { damage, damageKind = "plain", push, by = NONE } = spec;
    const count = this.found.find(target, action);
    const killed = orThrow(this.raw.damageFound(hitPoints(damage), DAMAGE_CODES[damageKind], by), action);
    if (push) this.pushFound(push);
    return { hit: count, killed };
  }

  /** Returns how many it reached, as do the calls below. Unlike an ability's knockback, it works any number of times. */
  pushBodies(target: BodyTarget, push: Push): number {
    demand(this.checks.push, push, "push the bodies");
    this.found.find(target, "push the bodies");
    return this.pushFound(push);
  }

  /** Up to 512 different burns and poisons can be at work at once. Unlike an ability's rout, its own works any number of times. */
  affectBodies(target: BodyTarget, effects: EffectSpec): number {
    const action = "affect the bodies";
    demand(this.checks.effects, effects, action);
    const count = this.found.find(target, action);
    const ability = this.abilities.idForOneUse(effects);
    orThrow(this.raw.affectFound(ability, effects.by ?? NONE), action);
    return count;
  }

  /** Up to their archetypes' hit points. */
  healBodies(target: BodyTarget, hp: number): number {
    demand(HIT_POINTS, hp, "heal the bodies", "hp");
    this.found.find(target, "heal the bodies");
    return this.raw.healFound(hitPoints(hp));
  }

  /** Each keeps its id and place, and has full hit points and no effects. A flier over something solid cannot become a walker. */
  convertBodies(target: BodyTarget, archetype: number): number {
    demand(this.checks.archetype, archetype, "convert the bodies", "archetype");
    this.found.find(target, "convert the bodies");
    return this.raw.convertFound(archetype);
  }

  /** They do not die: no tally, event or rule sees it, and nor does `takeDeaths`. */
  removeBodies(target: BodyTarget): number {
    this.found.find(target, "remove the bodies");
    return this.raw.removeFound();
  }

  /** Puts it there at once, whether or not there is room. False if it is gone. A solid place is `blocked` to a walker. */
  moveBody(id: BodyId, to: Point): boolean {
    demand(this.checks.point, to, "move the body", "to");
    this.found.findOne(id, "move the body");
    return orThrow(this.raw.moveFound(...position(to)), `move the body to ${to.x}, ${to.y}`) > 0;
  }

  /**
   * Every body that has died or fled since the last call, oldest first. The world needs `trackDeaths`. None is ever
   * dropped: while more than `maxLiveEnemies` wait, `tick` and `spawn` are refused.
   */
  takeDeaths(): Death[] {
    if (!this.world.trackDeaths)
      throw new CoreError("wrong_order", "Cannot take the deaths: create the core with trackDeaths: true.");
    const count = orThrow(this.raw.takeDeaths(), "take the deaths");
    return this.mapRows(Column.Deaths, count, DeathField.Count, (field) => ({
      id: field(DeathField.Id),
      archetype: field(DeathField.Archetype),
      x: inMeters(field(DeathField.X)),
      y: inMeters(field(DeathField.Y)),
      tick: field(DeathField.Tick),
      cause: CAUSE_NAMES.get(field(DeathField.Cause)) ?? "fled",
      killer: idOrNull(field(DeathField.Defender)),
    }));
  }

  private pushFound(push: Push): number {
    if ("from" in push) return this.raw.pushFoundFrom(...position(push.from), length(push.meters));
    const { x, y } = push.direction;
    const scale = length(push.meters) / (Math.sqrt(x * x + y * y) || Infinity);
    return this.raw.pushFound((x * scale) | 0, (y * scale) | 0);
  }
}

/** Only the core knows which ids are in use. */
function callOnGoal(goal: number, action: string, call: () => number): void {
  demand(GOAL_ID, goal, action, "goal");
  const status = call();
  if (status === Status.BadArgument)
    throw new CoreError("bad_argument", `Cannot ${action}: there is no goal ${goal}.`, "goal");
  orThrow(status, action);
}
