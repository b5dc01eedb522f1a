import { Counter, Limit, NONE, Status } from "./built/abi.ts";
import {
  burstAbility,
  encodeCrush,
  encodeCrushLimits,
  encodeFire,
  encodeGoblin,
  encodeHero,
} from "./encoding.ts";
import { encodeMorale, encodeMovement, encodeReaction, encodeStructure, encodeTraits } from "./encoding.ts";
import { encodeTrap, HARMLESS } from "./encoding.ts";
import { TRIGGERS } from "./enum-names.ts";
import { CoreError, orThrow, orThrowIfFull } from "./errors.ts";
import { boolean, demand, integer } from "./field-checks.ts";
import { HordeControl } from "./horde-control.ts";
import { TICK_PHASES, type DefenderId, type TickPhase } from "./result-types.ts";
import { restoreSnapshot, takeSnapshot } from "./snapshots.ts";
import {
  CADENCE,
  CHARGES,
  CRUSH,
  FIRE,
  LEADER,
  LIVING_HIT_POINTS,
  MORALE,
  MOVEMENT,
  REACTION,
} from "./spec-checks.ts";
import type { Cadence, CrushSpec, FireSpec, GoblinSpec, HeroSpec, HostileMovement } from "./specs.ts";
import type { LeaderSpec, MoraleSpec, Point, Rect, StructureSpec, TrapSpec } from "./specs.ts";
import type { ReactionSpec } from "./specs.ts";
import { cells, charges, hitPoints, percent, position } from "./units.ts";
import { createWorld, writeTerrain, writeTerrainPatch } from "./world-setup.ts";

const SEED = integer(-(2 ** 31), 2 ** 32 - 1);
const TICKS = integer(0, 2 ** 31 - 1);
const QUEUED = integer(0, 2 ** 31 - 1);

/** One world on one engine. A call that is refused throws a `CoreError`, and the battle stays as it was. */
export class Core extends HordeControl {
  /** A byte a cell, row by row: 0 is blocked, 1 is open, and n is n times slower. Resets the world too. */
  setTerrain(cost: Uint8Array): void {
    writeTerrain(this.instance, this.world.width * this.world.height, cost);
    this.abilities.clear();
  }

  /**
   * Gives a rectangle of cells one cost, or a byte each, and the battle goes on. The world needs `editableTerrain`.
   * Walkers on ground that it blocks go to the nearest that is free. It is `occupied` if one has no way out, or if a
   * hero, structure, trap or goal is there. Every policy is solved again on the next tick.
   */
  editTerrain(rect: Rect, cost: number | Uint8Array): void {
    if (!this.world.editableTerrain)
      throw new CoreError(
        "wrong_order",
        "Cannot edit the terrain: create the core with editableTerrain: true.",
      );
    demand(this.checks.rect, rect, "edit the terrain");
    writeTerrainPatch(this.instance, this.world, rect, cost);
  }

  /** Drops all but the terrain: bodies, queue, entrances, goals, defenders, definitions, rules, tallies and the clock. */
  reset(seed: number): void {
    demand(SEED, seed, "reset the world", "seed");
    this.raw.reset(seed | 0);
    this.abilities.clear();
  }

  /** From now on a tick uses at most this many threads, up to the world's `tickThreads`. No result depends on it. */
  setTickThreads(threads: number): void {
    demand(integer(1, this.world.tickThreads), threads, "set the threads of this world", "tickThreads");
    this.instance.helpers?.setThreads(threads);
  }

  /** All but a terrain that cannot be edited, for `restore` on any engine of this build. It does not change the battle. */
  snapshot(): Uint8Array {
    return takeSnapshot(this.instance, this.abilities.save());
  }

  /** Goes on from a snapshot of a world of the same size and terrain. Its ids are those that it had then. */
  restore(snapshot: Uint8Array): void {
    this.abilities.load(restoreSnapshot(this.instance, snapshot));
  }

  /** A second world on the same engine, with this one's terrain and state. Neither affects the other. */
  clone(): Core {
    const instance = this.instance.another();
    createWorld(instance, this.world);
    const copy = new Core(instance, this.world);
    copy.setTerrain(this.terrainInPlace());
    copy.restore(this.snapshot());
    return copy;
  }

  /** Piles weigh nothing until this is called. */
  setCrush(crush: CrushSpec): void {
    demand(CRUSH, crush, "set the rules of crush");
    orThrow(this.raw.setCrush(...encodeCrush(crush)), "set the rules of crush");
    this.raw.limitCrush(...encodeCrushLimits(crush));
  }

  /** Fire does not leap until this is called. */
  setFire(fire: FireSpec): void {
    demand(FIRE, fire, "set the rules of fire");
    orThrow(this.raw.setFire(...encodeFire(fire)), "set the rules of fire");
  }

  /** No wave flees until this is called. */
  setMorale(morale: MoraleSpec): void {
    demand(MORALE, morale, "set the rules of morale");
    orThrow(this.raw.setMorale(...encodeMorale(morale)), "set the rules of morale");
  }

  /** It holds until the next `reset`. */
  addReaction(reaction: ReactionSpec): void {
    demand(REACTION, reaction, "add the reaction");
    const options = encodeReaction(reaction, this.abilities.idOf(burstAbility(reaction.burst)));
    for (const option of options) orThrow(this.raw.checkReactionOption(...option), "add the reaction");
    const id = orThrow(this.raw.defineReaction(TRIGGERS[reaction.on]), "add the reaction");
    for (const option of options) this.raw.setReactionOption(id, ...option);
  }

  /** Whether goblins bear aside from thick crowds in the open, so that a vast horde flows wide. Off unless set. */
  setFanning(allowed: boolean): void {
    demand(boolean, allowed, "set fanning", "allowed");
    orThrow(this.raw.setFanning(Number(allowed)), "set fanning");
  }

  /** Jammed bodies rest unless this turns it off, to measure what resting saves. It changes the battle. */
  setResting(allowed: boolean): void {
    demand(boolean, allowed, "set resting", "allowed");
    orThrow(this.raw.setResting(Number(allowed)), "set resting");
  }

  defineMovement(movement: HostileMovement): number {
    demand(MOVEMENT, movement, "define the movement policy");
    const limit = `the world's maxPolicies is ${this.world.maxPolicies}, and createCore takes up to ${Limit.Policies}`;
    return orThrowIfFull(
      this.raw.defineMovement(...encodeMovement(movement)),
      "define the movement policy",
      limit,
    );
  }

  /** Returns its archetype, counted from 0. */
  defineGoblin(goblin: GoblinSpec): number {
    demand(this.checks.goblinSpec, goblin, "define the goblin");
    const encoded = encodeGoblin(
      goblin,
      this.abilities.idOf(goblin.strike ?? HARMLESS),
      this.abilities.idOf(goblin.aura),
    );
    const traits = encodeTraits(
      goblin,
      this.abilities.idOf(goblin.shot),
      this.abilities.idOf(burstAbility(goblin.onDeath)),
    );
    for (const trait of traits) orThrow(this.raw.checkGoblinTrait(...trait), "define the goblin");
    const limit = `a world has at most ${Limit.Archetypes} archetypes`;
    const archetype = orThrowIfFull(this.raw.defineGoblin(...encoded), "define the goblin", limit);
    for (const trait of traits) this.raw.setGoblinTrait(archetype, ...trait);
    return archetype;
  }

  /** Fields are solved only when goblins or a route next need them, so building a whole village is cheap. */
  addStructure(structure: StructureSpec): DefenderId {
    demand(this.checks.structureSpec, structure, "add the structure");
    const id = this.raw.addStructure(...encodeStructure(structure, this.abilities.idOf(structure.ability)));
    return orThrow(id, `add the ${structure.role} at ${structure.x}, ${structure.y}`);
  }

  addTrap(trap: TrapSpec): DefenderId {
    demand(this.checks.trapSpec, trap, "add the trap");
    const encoded = encodeTrap(
      trap,
      this.abilities.idOf(trap.onStep),
      this.abilities.idOf(trap.setOff?.ability),
    );
    return orThrow(this.raw.addTrap(...encoded), `add the trap at ${trap.x}, ${trap.y}`);
  }

  setTrapCharges(trap: DefenderId, count: number): void {
    demand(this.checks.trap, trap, "set the trap's charges", "trap");
    demand(CHARGES, count, "set the trap's charges", "count");
    orThrow(this.raw.setTrapCharges(trap, charges(count)), "set the trap's charges");
  }

  /** It removes a trap too. */
  removeStructure(id: DefenderId): void {
    demand(this.checks.structure, id, "remove the structure", "id");
    orThrow(this.raw.removeStructure(id), "remove the structure");
  }

  /** Heals or revives a hero, or mends a structure that still stands. */
  setHp(defender: DefenderId, hp: number): void {
    const action = "set the hit points";
    demand(this.checks.defender, defender, action, "defender");
    demand(LIVING_HIT_POINTS, hp, action, "hp");
    const status = this.raw.setHp(defender, hitPoints(hp));
    if (status === Status.BadArgument)
      throw new CoreError(
        "bad_argument",
        `Cannot ${action}: hp must be at most maxHp, of a defender that can be hurt.`,
        "hp",
      );
    orThrow(status, action);
  }

  addHero(hero: HeroSpec): DefenderId {
    demand(this.checks.heroSpec, hero, "add the hero");
    const encoded = encodeHero(
      hero,
      this.abilities.idOf(hero.attack ?? HARMLESS),
      this.abilities.idOf(hero.special),
    );
    const power = this.abilities.idOf(hero.power);
    if (power !== NONE) orThrow(this.raw.checkPowerAbility(power), "give the hero its power");
    const id = orThrow(this.raw.addHero(...encoded), `add the hero at ${hero.x}, ${hero.y}`);
    if (power !== NONE) this.raw.setPower(id, power);
    return id;
  }

  setLeader(hero: DefenderId, leader: LeaderSpec): void {
    demand(this.checks.hero, hero, "set the leader", "hero");
    demand(LEADER, leader, "set the leader");
    const { objectiveDamagePercent, lurePercent } = leader;
    orThrow(
      this.raw.setLeader(hero, percent(objectiveDamagePercent), percent(lurePercent)),
      "set the leader",
    );
  }

  /** The hero finds its own way, and fights as it walks. */
  orderHero(hero: DefenderId, to: Point): void {
    demand(this.checks.hero, hero, "send the hero", "hero");
    demand(this.checks.point, to, "send the hero", "to");
    orThrow(this.raw.orderHero(hero, ...position(to)), "send the hero");
  }

  /** Puts a hero there at once, and ends its walk. It is for a hero that the program steers. */
  moveHero(hero: DefenderId, to: Point): void {
    demand(this.checks.hero, hero, "move the hero", "hero");
    demand(this.checks.point, to, "move the hero", "to");
    orThrow(this.raw.moveHero(hero, ...position(to)), `move the hero to ${to.x}, ${to.y}`);
  }

  /** Fires now if it can, however few it would affect, and says whether it did. */
  useSpecial(hero: DefenderId): boolean {
    return this.canUseSpecial(hero) === "ok" && this.raw.orderSpecial(hero) === 0;
  }

  /** Fires now if it can, and says whether it did. */
  usePower(hero: DefenderId, at: Point): boolean {
    return this.canUsePower(hero, at) === "ok" && this.raw.orderPower(hero, ...position(at)) === 0;
  }

  /** Queued bodies enter at cells that are open, have a route and have room. Entrances should not overlap. */
  addEntrance(entrance: Rect): void {
    demand(this.checks.rect, entrance, "add the entrance");
    orThrow(this.raw.addEntrance(...cells(entrance)), "add the entrance");
  }

  enqueue(archetype: number, count: number): void {
    demand(this.checks.archetype, archetype, "queue the goblins", "archetype");
    demand(QUEUED, count, "queue the goblins", "count");
    orThrow(this.raw.enqueue(archetype, count), "queue the goblins");
  }

  setCadence(cadence: Cadence): void {
    demand(CADENCE, cadence, "set the cadence");
    orThrow(this.raw.setCadence(cadence.bodies, cadence.everyTicks), "set the cadence");
  }

  /** Places one body, whether or not there is room, and returns its id. It joins the fight on the next tick. */
  spawn(archetype: number, at: Point): number {
    const action = "place the goblin";
    demand(this.checks.archetype, archetype, action, "archetype");
    demand(this.checks.point, at, action, "at");
    const id = this.raw.spawn(archetype, ...position(at));
    if (id === Status.Full && this.raw.counter(Counter.Active) < this.maxLiveEnemies)
      this.refuseForDeaths(action);
    return orThrow(id, action);
  }

  /**
   * Advances so many ticks of 50 ms; one unless given. If one is refused, those before it stand. In place of a count, a
   * profiler may ask to be told as each phase of one tick ends; it must not call the core.
   */
  tick(ticks: number | ((phase: TickPhase) => void) = 1): void {
    if (typeof ticks === "function") return this.tickByPhase(ticks);
    demand(TICKS, ticks, "tick", "ticks");
    for (let left = ticks; left > 0; left--)
      if (this.raw.tick() === Status.Full) this.refuseForDeaths("tick");
  }

  /** The tick is finished even if `afterPhase` throws. */
  private tickByPhase(afterPhase: (phase: TickPhase) => void): void {
    let done = 0;
    try {
      for (const phase of TICK_PHASES) {
        if (this.raw.tickPhase() === Status.Full) this.refuseForDeaths("tick");
        done++;
        afterPhase(phase);
      }
    } finally {
      if (done > 0) for (; done < TICK_PHASES.length; done++) this.raw.tickPhase();
    }
  }

  private refuseForDeaths(action: string): never {
    throw new CoreError(
      "full",
      `Cannot ${action}: more than ${this.maxLiveEnemies} deaths wait. Call takeDeaths().`,
    );
  }
}
