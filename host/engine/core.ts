import { Column, Limit, NONE, Status } from "./built/abi.ts";
import {
  type AnyAbility,
  burstAbility,
  encodeAbility,
  encodeCrush,
  encodeCrushLimits,
  encodeEffects,
} from "./encoding.ts";
import { encodeFire, encodeGoblin, encodeHero, encodeMorale, encodeMovement } from "./encoding.ts";
import { encodeOptions, encodeReaction, encodeStructure, encodeTraits, encodeTrap } from "./encoding.ts";
import { codeOf, TRIGGERS } from "./enum-names.ts";
import { orThrow } from "./errors.ts";
import { checkThreads } from "./instance.ts";
import { CoreReader } from "./core-reader.ts";
import { TICK_PHASES, type DefenderId, type TickPhase } from "./result-types.ts";
import { restoreSnapshot, takeSnapshot } from "./snapshots.ts";
import type { Cadence, CrushSpec, FireSpec, GoblinSpec, HeroSpec, HostileMovement } from "./specs.ts";
import type { LeaderSpec, MoraleSpec, Point, Rect, StructureSpec, TrapSpec } from "./specs.ts";
import type { ReactionSpec } from "./specs.ts";
import { cells, charges, hitPoints, int32, percent, position } from "./units.ts";
import { createWorld, writeTerrain } from "./world-setup.ts";

/** One world on one engine. A call that is refused throws a `CoreError`, and the battle stays as it was. */
export class Core extends CoreReader {
  /** A hundred towers of one kind share one ability. */
  private abilityIds = new Map<string, number>();

  /** A byte a cell, row by row: 0 is blocked, 1 is open, and n is n times slower. Resets the world too. */
  setTerrain(cost: Uint8Array): void {
    writeTerrain(this.instance, this.world.width * this.world.height, cost);
    this.abilityIds.clear();
  }

  /** Drops all but the terrain: bodies, queue, entrances, defenders, definitions, rules, tallies and the clock. */
  reset(seed: number): void {
    this.raw.reset(int32(seed === seed >>> 0 ? seed | 0 : seed));
    this.abilityIds.clear();
  }

  /** From now on a tick uses at most this many threads, up to the world's `tickThreads`. No result depends on it. */
  setTickThreads(threads: number): void {
    checkThreads(threads, this.world.tickThreads, ", the number that this world was created with");
    this.instance.helpers?.setThreads(threads);
  }

  /** All but the terrain, for `restore` on any engine of this build. It does not change the battle. */
  snapshot(): Uint8Array {
    return takeSnapshot(this.instance, JSON.stringify([...this.abilityIds]));
  }

  /** Goes on from a snapshot of a world of the same size and terrain. Its ids are those that it had then. */
  restore(snapshot: Uint8Array): void {
    this.abilityIds = new Map(JSON.parse(restoreSnapshot(this.instance, snapshot) ?? "[]"));
  }

  /** A second world on the same engine, with this one's terrain and state. Neither affects the other. */
  clone(): Core {
    const instance = this.instance.another();
    createWorld(instance, this.world);
    const copy = new Core(instance, this.world);
    copy.setTerrain(this.instance.view(Uint8Array, Column.Terrain, this.world.width * this.world.height));
    copy.restore(this.snapshot());
    return copy;
  }

  /** Piles weigh nothing until this is called. */
  setCrush(crush: CrushSpec): void {
    const limits = encodeCrushLimits(crush);
    // Checked first, so that a refusal leaves both halves as they were.
    if (limits.some((ticks) => ticks < 0 || ticks > Limit.CooldownTicks))
      orThrow(Status.BadArgument, "set the rules of crush");
    orThrow(this.raw.setCrush(...encodeCrush(crush)), "set the rules of crush");
    this.raw.limitCrush(...limits);
  }

  /** Fire does not leap until this is called. */
  setFire(fire: FireSpec): void {
    orThrow(this.raw.setFire(...encodeFire(fire)), "set the rules of fire");
  }

  /** No wave flees until this is called. */
  setMorale(morale: MoraleSpec): void {
    orThrow(this.raw.setMorale(...encodeMorale(morale)), "set the rules of morale");
  }

  /** It holds until the next `reset`. */
  addReaction(reaction: ReactionSpec): void {
    const options = encodeReaction(reaction, this.ability(burstAbility(reaction.burst)));
    for (const option of options) orThrow(this.raw.checkReactionOption(...option), "add the reaction");
    const id = orThrow(this.raw.defineReaction(codeOf(TRIGGERS, reaction.on)), "add the reaction");
    for (const option of options) this.raw.setReactionOption(id, ...option);
  }

  /** Whether goblins bear aside from thick crowds in the open, so that a vast horde flows wide. Off unless set. */
  setFanning(allowed: boolean): void {
    orThrow(this.raw.setFanning(Number(allowed)), "set fanning");
  }

  /** Jammed bodies rest unless this turns it off, to measure what resting saves. It changes the battle. */
  setResting(allowed: boolean): void {
    orThrow(this.raw.setResting(Number(allowed)), "set resting");
  }

  defineMovement(movement: HostileMovement): number {
    return orThrow(this.raw.defineMovement(...encodeMovement(movement)), "define the movement policy");
  }

  /** Returns its archetype, counted from 0. */
  defineGoblin(goblin: GoblinSpec): number {
    const encoded = encodeGoblin(goblin, this.ability(goblin.strike), this.ability(goblin.aura));
    const traits = encodeTraits(
      goblin,
      this.ability(goblin.shot),
      this.ability(burstAbility(goblin.onDeath)),
    );
    for (const trait of traits) orThrow(this.raw.checkGoblinTrait(...trait), "define the goblin");
    const archetype = orThrow(this.raw.defineGoblin(...encoded), "define the goblin");
    for (const trait of traits) this.raw.setGoblinTrait(archetype, ...trait);
    return archetype;
  }

  /** Fields are solved only when goblins or a route next need them, so building a whole village is cheap. */
  addStructure(structure: StructureSpec): DefenderId {
    const id = this.raw.addStructure(...encodeStructure(structure, this.ability(structure.ability)));
    return orThrow(id, `add the ${structure.role} at ${structure.x}, ${structure.y}`);
  }

  addTrap(trap: TrapSpec): DefenderId {
    const encoded = encodeTrap(trap, this.ability(trap.onStep), this.ability(trap.setOff?.ability));
    return orThrow(this.raw.addTrap(...encoded), `add the trap at ${trap.x}, ${trap.y}`);
  }

  setTrapCharges(trap: DefenderId, count: number): void {
    orThrow(this.raw.setTrapCharges(int32(trap), charges(count)), "set the trap's charges");
  }

  /** It removes a trap too. */
  removeStructure(id: DefenderId): void {
    orThrow(this.raw.removeStructure(int32(id)), "remove the structure");
  }

  /** Heals or revives a hero, or mends a structure that still stands. */
  setHp(defender: DefenderId, hp: number): void {
    orThrow(this.raw.setHp(int32(defender), hitPoints(hp)), "set the hit points");
  }

  addHero(hero: HeroSpec): DefenderId {
    const encoded = encodeHero(hero, this.ability(hero.attack), this.ability(hero.special));
    const power = this.ability(hero.power);
    if (power !== NONE) orThrow(this.raw.checkPowerAbility(power), "give the hero its power");
    const id = orThrow(this.raw.addHero(...encoded), `add the hero at ${hero.x}, ${hero.y}`);
    if (power !== NONE) this.raw.setPower(id, power);
    return id;
  }

  setLeader(hero: DefenderId, { objectiveDamagePercent, lurePercent }: LeaderSpec): void {
    orThrow(
      this.raw.setLeader(int32(hero), percent(objectiveDamagePercent), percent(lurePercent)),
      "set the leader",
    );
  }

  /** The hero finds its own way, and fights as it walks. */
  orderHero(hero: DefenderId, to: Point): void {
    orThrow(this.raw.orderHero(int32(hero), ...position(to)), "send the hero");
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
    orThrow(this.raw.addEntrance(...cells(entrance)), "add the entrance");
  }

  enqueue(archetype: number, count: number): void {
    orThrow(this.raw.enqueue(int32(archetype), int32(count)), "queue the goblins");
  }

  setCadence({ bodies, everyTicks }: Cadence): void {
    orThrow(this.raw.setCadence(int32(bodies), int32(everyTicks)), "set the cadence");
  }

  /** Places one body, whether or not there is room, and returns its id. It joins the fight on the next tick. */
  spawn(archetype: number, at: Point): number {
    return orThrow(this.raw.spawn(int32(archetype), ...position(at)), "place the goblin");
  }

  /** Advances 50 ms. A profiler may ask to be told as each phase ends; it must not call the core. */
  tick(afterPhase?: (phase: TickPhase) => void): void {
    if (afterPhase === undefined) return void this.raw.tick();
    for (const phase of TICK_PHASES) {
      this.raw.tickPhase();
      afterPhase(phase);
    }
  }

  private ability(spec: AnyAbility | undefined): number {
    if (spec === undefined) return NONE;
    const shape = encodeAbility(spec);
    const effects = encodeEffects(spec);
    const options = encodeOptions(spec);
    const key = [shape, effects, options, spec.enoughTargets].join(";");
    const id = this.abilityIds.get(key) ?? orThrow(this.raw.defineAbility(...shape), "define the ability");
    // Kept before its effects are checked, so that repeating a refused call takes no more room.
    this.abilityIds.set(key, id);
    for (const effect of effects) orThrow(this.raw.addEffect(id, ...effect), "give the ability its effect");
    for (const option of options)
      orThrow(this.raw.setAbilityOption(id, ...option), "set the ability's option");
    if (spec.enoughTargets !== undefined)
      orThrow(this.raw.aimAtCrowd(id, int32(spec.enoughTargets)), "aim the ability at crowds");
    return id;
  }
}
