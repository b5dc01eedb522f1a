// The core's list of found bodies: filling it from a target, and reading it out.
import type { BodyTarget, Shape } from "./body-specs.ts";
import { BodyField, Column, FOUND_ROWS, Limit, NONE, TICKS_PER_SECOND } from "./built/abi.ts";
import { CoreError, orThrow } from "./errors.ts";
import { demand, listOf } from "./field-checks.ts";
import type { Instance } from "./instance.ts";
import type { Bodies, BodyState } from "./result-types.ts";
import type { Point } from "./specs.ts";
import { FLOAT32_EXACT_BITS, inHitPoints, inMeters, length, position } from "./units.ts";
import { BODY_ID, type WorldChecks } from "./world-checks.ts";

const BODY_RADIUS_METERS = 0.25;
const BODY_IDS = listOf(BODY_ID);

export class FoundBodies {
  private readonly raw: Instance["exports"];
  private readonly rows: Int32Array;

  constructor(
    instance: Instance,
    private readonly checks: WorldChecks,
  ) {
    this.raw = instance.exports;
    this.rows = instance.view(Int32Array, Column.Found, FOUND_ROWS * BodyField.Count);
  }

  /** Returns how many it found. `action` completes "Cannot …". */
  find(target: BodyTarget, action: string): number {
    if (typeof target !== "object" || target === null) return this.findOne(target, action);
    if (!Array.isArray(target) && !ArrayBuffer.isView(target))
      return this.findInShape(target as Shape, action);
    demand(BODY_IDS, target, action, "ids");
    let count = orThrow(this.raw.findById(NONE), action);
    for (const id of new Set<number>(target)) count = this.raw.findAnother(id);
    return count;
  }

  findOne(id: number, action: string): number {
    demand(BODY_ID, id, action, "id");
    return orThrow(this.raw.findById(id), action);
  }

  /** `count` is what `find` returned. */
  readAll(count: number): Bodies {
    const { rows } = this;
    const [id, archetype] = [new Uint32Array(count), new Uint8Array(count)];
    const [x, y] = [new Float32Array(count), new Float32Array(count)];
    for (let body = 0; body < count;) {
      const end = this.raw.readFound(body, 0) * BodyField.Count;
      for (let row = 0; row < end; row += BodyField.Count, body++) {
        id[body] = rows[row + BodyField.Id] as number;
        archetype[body] = rows[row + BodyField.Archetype] as number;
        x[body] = inMeters((rows[row + BodyField.X] as number) & FLOAT32_EXACT_BITS);
        y[body] = inMeters((rows[row + BodyField.Y] as number) & FLOAT32_EXACT_BITS);
      }
    }
    return { count, id, x, y, archetype };
  }

  readFirst(): BodyState {
    this.raw.readFound(0, 1);
    const field = (index: BodyField): number => this.rows[index] as number;
    return {
      id: field(BodyField.Id),
      archetype: field(BodyField.Archetype),
      x: inMeters(field(BodyField.X)),
      y: inMeters(field(BodyField.Y)),
      hp: inHitPoints(field(BodyField.Hp)),
      maxHp: inHitPoints(field(BodyField.MaxHp)),
      velocity: {
        x: inMeters(field(BodyField.StepX)) * TICKS_PER_SECOND,
        y: inMeters(field(BodyField.StepY)) * TICKS_PER_SECOND,
      },
      effects: {
        speedPercent: field(BodyField.SpeedPercent),
        empowerPercent: field(BodyField.EmpowerPercent),
        burnTicks: field(BodyField.BurnTicks),
        poisonTicks: field(BodyField.PoisonTicks),
        oilTicks: field(BodyField.OilTicks),
        routTicks: field(BodyField.RoutTicks),
        pushTicks: field(BodyField.ThrowTicks),
      },
    };
  }

  private findInShape(shape: Shape, action: string): number {
    const { raw } = this;
    const [found, origin] = this.search(shape, action);
    let count = orThrow(found, action);
    if (shape.archetypes) count = raw.keepArchetypes(...archetypeBits(shape.archetypes));
    if (shape.inSight) {
      demand(this.checks.point, origin, `${action} in sight`, "from" in shape ? "from" : "");
      count = raw.keepInSight(...position(origin));
    }
    const limit = shape.limit ?? ("from" in shape ? Limit.Bodies : undefined);
    return limit === undefined ? count : orThrow(raw.keepNearest(...position(origin), limit), action);
  }

  private search(shape: Shape, action: string): [result: number, origin: Point] {
    const { raw, checks } = this;
    if ("from" in shape) {
      demand(checks.ray, shape, action);
      const radius = length(shape.radiusMeters ?? BODY_RADIUS_METERS);
      return [raw.findOnRay(...position(shape.from), ...position(shape.to), radius), shape.from];
    }
    if ("width" in shape) {
      demand(checks.box, shape, action);
      const { x, y, width, height } = shape;
      const farCorner = {
        x: Math.min(x + width, Limit.ShapeMeters),
        y: Math.min(y + height, Limit.ShapeMeters),
      };
      return [
        raw.findInBox(...position(shape), ...position(farCorner)),
        { x: x + width / 2, y: y + height / 2 },
      ];
    }
    if (!("x" in shape || "radiusMeters" in shape || "to" in shape))
      throw new CoreError(
        "bad_argument",
        `Cannot ${action}: the target must be an id, a list of ids, a circle, a box or a ray. To filter the whole horde, add archetypes or limit to a box as large as the world.`,
        "target",
      );
    demand(checks.circle, shape, action);
    return [raw.findInCircle(...position(shape), length(shape.radiusMeters)), shape];
  }
}

function archetypeBits(archetypes: readonly number[]): [low: number, high: number] {
  const words: [number, number] = [0, 0];
  for (const archetype of archetypes) words[archetype < 32 ? 0 : 1] |= 1 << (archetype % 32);
  return words;
}
