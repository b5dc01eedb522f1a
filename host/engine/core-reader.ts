import type { BodyId, BodyTarget } from "./body-specs.ts";
import { AreaField, type Cause, CauseTally as CauseRow, Column, Counter } from "./built/abi.ts";
import { DefenderTally as DefenderRow, EventField, EventKind, FireField } from "./built/abi.ts";
import { FULL_STRAIN, GAIT_ARCHETYPE_MASK, GoblinTally as GoblinRow, Limit, METER } from "./built/abi.ts";
import { NONE, Role, TALLY_TILE_METERS, UNBREAKABLE, UNLIMITED } from "./built/abi.ts";
import { AREA_KINDS, CAUSES, EVENT_KINDS, HERO_ACTIVITIES, ROLES } from "./enum-names.ts";
import { CoreError, orThrow, toAnswer } from "./errors.ts";
import { demand } from "./field-checks.ts";
import { FoundBodies } from "./found-bodies.ts";
import { readHordeInPlace } from "./horde-in-place.ts";
import type { Instance } from "./instance.ts";
import type { Area, Bodies, Breach, CauseTally, Census, CharacterRoot, CoreEvent } from "./result-types.ts";
import type { CrushTally, DefenderId, DefenderTally, FireTile, GoblinTally } from "./result-types.ts";
import type { GoblinState, HordeInPlace, PlaceTally, Strain, TrapState } from "./result-types.ts";
import type { BodyState, RayHit } from "./result-types.ts";
import type { EngineName, Point, Rect, WorldSpec } from "./specs.ts";
import { cells, FLOAT32_EXACT_BITS, idOrNull, inHitPoints, inMeters, position } from "./units.ts";
import { ANY_POINT, checksFor, type WorldChecks } from "./world-checks.ts";

/** The part of the core's interface that changes nothing. */
export class CoreReader {
  readonly engine: EngineName;
  protected readonly world: Required<WorldSpec>;
  protected readonly instance: Instance;
  protected readonly raw: Instance["exports"];
  protected readonly checks: WorldChecks;
  protected readonly found: FoundBodies;
  /** The columns that stay in one place and are read most. */
  private readonly defenders: Record<
    "role" | "x" | "y" | "hp" | "strain" | "readyAt" | "silencedUntil" | "charges",
    Int32Array
  >;
  private readonly eventRows: Int32Array;

  constructor(instance: Instance, world: Required<WorldSpec>) {
    this.engine = world.engine;
    this.world = world;
    this.instance = instance;
    this.raw = instance.exports;
    this.checks = checksFor(instance, world);
    this.found = new FoundBodies(instance, this.checks);
    const byDefender = (column: Column): Int32Array => this.ints(column, Limit.Heroes + world.maxStructures);
    this.defenders = {
      role: byDefender(Column.DefenderRole),
      x: byDefender(Column.DefenderX),
      y: byDefender(Column.DefenderY),
      hp: byDefender(Column.DefenderHp),
      strain: byDefender(Column.DefenderStrain),
      readyAt: byDefender(Column.DefenderReadyAt),
      silencedUntil: byDefender(Column.DefenderSilencedUntil),
      charges: byDefender(Column.TrapCharges),
    };
    this.eventRows = this.ints(Column.Events, EventKind.Count * Limit.EventsPerKind * EventField.Count);
  }

  get maxLiveEnemies(): number {
    return this.world.maxLiveEnemies;
  }

  census(): Census {
    return {
      tick: this.raw.counter(Counter.Tick),
      queued: this.raw.counter(Counter.Queued),
      active: this.raw.counter(Counter.Active),
      killed: this.raw.counter(Counter.Killed),
      fled: this.raw.counter(Counter.Fled),
      breaches: this.raw.counter(Counter.Breaches),
    };
  }

  hordeInPlace(): HordeInPlace {
    return readHordeInPlace(this.instance, this.world);
  }

  /** Null if it is gone. After a tick, the first call that takes an id looks through the whole horde once. */
  body(id: BodyId): BodyState | null {
    return this.found.findOne(id, "read the body") === 0 ? null : this.found.readFirst();
  }

  /** All of them, or those of a target. A shape costs about as much as the bodies that it holds. */
  bodies(target?: BodyTarget): Bodies {
    if (target !== undefined) return this.found.readAll(this.found.find(target, "find the bodies"));
    const { count, x: xs, y: ys, gait: gaits, slot: slots, idOfSlot: ids } = this.hordeInPlace();
    const [id, archetype] = [new Uint32Array(count), new Uint8Array(count)];
    const [x, y] = [new Float32Array(count), new Float32Array(count)];
    const [metersPerUnit, archetypeMask] = [1 / METER, GAIT_ARCHETYPE_MASK];
    for (let body = 0; body < count; body++) {
      id[body] = ids[slots[body] as number] as number;
      x[body] = ((xs[body] as number) & FLOAT32_EXACT_BITS) * metersPerUnit;
      y[body] = ((ys[body] as number) & FLOAT32_EXACT_BITS) * metersPerUnit;
      archetype[body] = (gaits[body] as number) & archetypeMask;
    }
    return { count, id, x, y, archetype };
  }

  countBodies(target: BodyTarget): number {
    return this.found.find(target, "count the bodies");
  }

  /** A copy: a byte a cell, row by row. */
  terrain(): Uint8Array {
    return this.terrainInPlace().slice();
  }

  /** Whether blocked ground or a standing structure is there, or it is outside the world. */
  isSolid(at: Point): boolean {
    demand(ANY_POINT, at, "look at the place", "at");
    return this.checks.point(at) !== undefined || this.castRay(at, at) !== null;
  }

  /** Where a line first meets something solid or the world's edge, or null. Bodies do not stop it. */
  castRay(from: Point, to: Point): RayHit | null {
    demand(this.checks.point, from, "cast the ray", "from");
    demand(ANY_POINT, to, "cast the ray", "to");
    const clear = orThrow(this.raw.castRay(...position(from), ...position(to)), "cast the ray");
    if (clear === UNLIMITED) return null;
    const [dx, dy, distanceMeters] = [to.x - from.x, to.y - from.y, inMeters(clear)];
    const share = clear && distanceMeters / Math.sqrt(dx * dx + dy * dy);
    return { x: from.x + dx * share, y: from.y + dy * share, distanceMeters };
  }

  /** The goblins on foot in a rectangle of up to 256 m a side. It costs about as much as the bodies near it. */
  countWalkers(rect: Rect): number {
    demand(this.checks.rect, rect, "count the goblins");
    return orThrow(this.raw.countWalkers(...cells(rect)), "count the goblins");
  }

  /** Every living goblin of these archetypes. It looks through the whole horde, unless there are none to look for. */
  findGoblins(archetypes: readonly number[]): GoblinState[] {
    if (archetypes.length === 0) return [];
    const { count, x, y, gait, slot, idOfSlot } = this.hordeInPlace();
    const hp = this.ints(Column.SlotHp, this.world.maxLiveEnemies);
    const archetypeMask = GAIT_ARCHETYPE_MASK;
    const isWanted = new Uint8Array(archetypeMask + 1);
    for (const archetype of archetypes) isWanted[archetype] = 1;
    const found: GoblinState[] = [];
    for (let body = 0; body < count; body++) {
      const archetype = (gait[body] as number) & archetypeMask;
      if (isWanted[archetype] === 0) continue;
      const at = slot[body] as number;
      const id = idOfSlot[at] as number;
      found.push({ id, archetype, x: inMeters(x[body]), y: inMeters(y[body]), hp: inHitPoints(hp[at]) });
    }
    return found;
  }

  hp(defender: DefenderId): number {
    const hp = this.defenders.hp[this.known(defender)];
    return hp === UNBREAKABLE ? Infinity : inHitPoints(hp);
  }

  hero(id: DefenderId): CharacterRoot {
    this.knownAs(id, Role.Hero, "hero");
    const activity = this.ints(Column.HeroActivity, Limit.Heroes)[id] as keyof typeof HERO_ACTIVITIES;
    const readyAt = this.ints(Column.HeroSpecialReadyAt, Limit.Heroes)[id] as number;
    return {
      x: inMeters(this.defenders.x[id]),
      y: inMeters(this.defenders.y[id]),
      hp: this.hp(id),
      activity: HERO_ACTIVITIES[activity],
      specialReadyInTicks: this.ticksUntil(readyAt),
    };
  }

  /** 0 when it is ready. */
  powerReadyInTicks(hero: DefenderId): number {
    return this.ticksUntil(
      this.ints(Column.HeroPowerReadyAt, Limit.Heroes)[this.knownAs(hero, Role.Hero, "hero")],
    );
  }

  trap(id: DefenderId): TrapState {
    const charges = this.defenders.charges[this.knownAs(id, Role.Trap, "trap")] as number;
    return {
      charges: charges === UNLIMITED ? Infinity : charges,
      readyInTicks: this.ticksUntil(this.defenders.readyAt[id]),
    };
  }

  /** From 0 to 1, which is a structure that crush is about to bring down. */
  strain(defender: DefenderId): number {
    return (this.defenders.strain[this.known(defender)] as number) / FULL_STRAIN;
  }

  /** Whether a goblin's `silenceTicks` keeps it from acting. */
  isSilenced(defender: DefenderId): boolean {
    const end = this.defenders.silencedUntil[this.known(defender)] as number;
    return end > 0 && this.ticksUntil(end) > 0;
  }

  /** The structures that have any strain. */
  strained(): Strain[] {
    return Array.from(this.ints(Column.Strained, this.raw.counter(Counter.Strained)), (defender) => ({
      defender,
      strain: (this.defenders.strain[defender] ?? 0) / FULL_STRAIN,
    })).filter(({ strain }) => strain > 0);
  }

  /** Where goblins burn. */
  fires(): FireTile[] {
    const count = orThrow(this.raw.countFires(), "count the fires");
    return this.mapRows(Column.Fires, count, FireField.Count, (field) => ({
      x: inMeters(field(FireField.X)),
      y: inMeters(field(FireField.Y)),
      count: field(FireField.Bodies),
    }));
  }

  areas(): Area[] {
    return this.mapRows(Column.Areas, this.raw.counter(Counter.Areas), AreaField.Count, (field) => ({
      id: field(AreaField.Id),
      kind: AREA_KINDS[field(AreaField.Kind) as keyof typeof AREA_KINDS],
      defender: idOrNull(field(AreaField.Defender)),
      x: inMeters(field(AreaField.X)),
      y: inMeters(field(AreaField.Y)),
      from: { x: inMeters(field(AreaField.FromX)), y: inMeters(field(AreaField.FromY)) },
      line: field(AreaField.Line) === 1,
      radiusMeters: inMeters(field(AreaField.Radius)),
      ticksLeft: this.ticksUntil(field(AreaField.EndsAt)),
      hp: inHitPoints(field(AreaField.Hp)),
    }));
  }

  /** Of the last tick, and of any special or power ordered just before it. */
  events(): CoreEvent[] {
    const rows = this.eventRows;
    const events: CoreEvent[] = [];
    const end = this.raw.counter(Counter.Events) * EventField.Count;
    for (let row = 0; row < end; row += EventField.Count) {
      events.push({
        kind: EVENT_KINDS[rows[row + EventField.Kind] as keyof typeof EVENT_KINDS],
        defender: idOrNull(rows[row + EventField.Defender]),
        archetype: idOrNull(rows[row + EventField.Archetype]),
        x: inMeters(rows[row + EventField.X]),
        y: inMeters(rows[row + EventField.Y]),
        from: { x: inMeters(rows[row + EventField.FromX]), y: inMeters(rows[row + EventField.FromY]) },
        radiusMeters: inMeters(rows[row + EventField.Radius]),
        amount: inHitPoints(rows[row + EventField.Amount]),
      });
    }
    return events;
  }

  /** Whether a hero could walk between two points, through gates and ruins. */
  checkWalk(from: Point, to: Point): "ok" | "blocked" | "unreachable" {
    demand(this.checks.point, from, "walk", "from");
    demand(this.checks.point, to, "walk", "to");
    return toAnswer(this.raw.checkWalk(...position(from), ...position(to)), "walk", [
      "blocked",
      "unreachable",
    ]);
  }

  canUseSpecial(hero: DefenderId): "ok" | "cooling" | "no_target" | "downed" {
    demand(this.checks.hero, hero, "use the special", "hero");
    return toAnswer(this.raw.checkSpecial(hero), "use the special", ["cooling", "no_target", "downed"]);
  }

  /** `no_target` is for a power that only raises walls, where none has fallen. */
  canUsePower(hero: DefenderId, at: Point): "ok" | "cooling" | "downed" | "out_of_range" | "no_target" {
    demand(this.checks.hero, hero, "use the power", "hero");
    demand(this.checks.point, at, "use the power", "at");
    const status = this.raw.checkPower(hero, ...position(at));
    return toAnswer(status, "use the power", ["cooling", "downed", "out_of_range", "no_target"]);
  }

  /**
   * The centres of the nodes along a policy's field, as far as its goal; empty if blocked ground leaves no route. It
   * leads through structures, even unbreakable ones if nothing else does: `checkWalk` says whether a way is open. Damage
   * reaches a field only as far out as its farthest follower, so beyond that the way may be an older one. Just
   * after a goal has moved, it may end where the goal was.
   */
  route(movement: number, from: Point): Point[] {
    demand(this.checks.movement, movement, "trace the route", "movement");
    demand(this.checks.point, from, "trace the route", "from");
    const points: Point[] = [];
    const passed = new Set<number>();
    for (let at = from; ;) {
      const step = this.raw.routeStep(movement, ...position(at));
      if (toAnswer(step, "trace the route", ["unreachable"]) !== "ok" || passed.has(step)) return points;
      at = { x: (step & 0xffff) / 2, y: (step >> 16) / 2 };
      passed.add(step);
      points.push(at);
    }
  }

  defenderTally(defender: DefenderId): DefenderTally {
    const row = this.tallyRow(Column.DefenderTallies, this.known(defender), DefenderRow.Count);
    return {
      damageDealt: inHitPoints(row[DefenderRow.DamageDealt]),
      damageTaken: inHitPoints(row[DefenderRow.DamageTaken]),
      kills: row[DefenderRow.Kills] as number,
    };
  }

  goblinTally(archetype: number): GoblinTally {
    demand(this.checks.archetype, archetype, "read the tally", "archetype");
    const row = this.tallyRow(Column.GoblinTallies, archetype, GoblinRow.Count);
    const byRole = (first: GoblinRow, convert: (value?: number) => number): GoblinTally["felled"] =>
      Object.fromEntries(
        Object.entries(ROLES).map(([name, role]) => [name, convert(row[first + role])]),
      ) as never;
    return {
      deaths: row[GoblinRow.Deaths] as number,
      damageTaken: inHitPoints(row[GoblinRow.DamageTaken]),
      damageDealt: byRole(GoblinRow.DamageDealt, inHitPoints),
      felled: byRole(GoblinRow.Felled, Number),
    };
  }

  causeTally(): CauseTally {
    const tallyOf = (cause: Cause): CauseTally["fire"] => {
      const row = this.tallyRow(Column.CauseTallies, cause, CauseRow.Count);
      return { damage: inHitPoints(row[CauseRow.Damage]), kills: row[CauseRow.Kills] as number };
    };
    return Object.fromEntries(Object.entries(CAUSES).map(([name, cause]) => [name, tallyOf(cause)])) as never;
  }

  crushTally(): CrushTally {
    const row = this.tallyRow(Column.CrushTally, 0, CauseRow.Count);
    return { damageDealt: inHitPoints(row[CauseRow.Damage]), felled: row[CauseRow.Kills] as number };
  }

  placeTally(): PlaceTally {
    const columns = Math.ceil(this.world.width / TALLY_TILE_METERS);
    const tiles = columns * Math.ceil(this.world.height / TALLY_TILE_METERS);
    return {
      tileMeters: TALLY_TILE_METERS,
      columns,
      goblinDeaths: this.instance.view(Float64Array, Column.DeathsByPlace, tiles).slice(),
      villageDamage: this.instance
        .view(Float64Array, Column.DamageByPlace, tiles)
        .map((hp) => inHitPoints(hp)),
    };
  }

  firstBreach(): Breach | null {
    const defender = this.raw.counter(Counter.FirstBreachDefender);
    return defender === NONE ? null : { tick: this.raw.counter(Counter.FirstBreachTick), defender };
  }

  /** Sixteen hex digits that cover all that changes in a battle. They are the same on every engine. */
  hash(): string {
    const hex = (word: number): string => (word >>> 0).toString(16).padStart(8, "0");
    const low = hex(this.raw.hashLow());
    return hex(this.raw.hashHigh()) + low;
  }

  protected terrainInPlace(): Uint8Array {
    return this.instance.view(Uint8Array, Column.Terrain, this.world.width * this.world.height);
  }

  private ints(column: Column, length: number): Int32Array {
    return this.instance.view(Int32Array, column, length);
  }

  protected mapRows<Row>(
    column: Column,
    count: number,
    width: number,
    read: (field: (index: number) => number) => Row,
  ): Row[] {
    const rows = this.ints(column, count * width);
    return Array.from({ length: count }, (_, row) => read((index) => rows[row * width + index] as number));
  }

  private ticksUntil(tick = 0): number {
    return Math.max(0, tick - this.raw.counter(Counter.Tick));
  }

  private knownAs(defender: DefenderId, role: Role, name: string): DefenderId {
    if (this.defenders.role[defender] === role) return defender;
    throw new CoreError("bad_argument", `There is no ${name} ${defender}.`);
  }

  private tallyRow(column: Column, row: number, width: number): Float64Array {
    return this.instance.view(Float64Array, column, (row + 1) * width).subarray(row * width);
  }

  private known(defender: DefenderId): DefenderId {
    if ((this.defenders.role[defender] ?? Role.Vacant) !== Role.Vacant) return defender;
    throw new CoreError("bad_argument", `There is no defender ${defender}.`);
  }
}
