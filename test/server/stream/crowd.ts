import { type Bodies, type HordeInPlace, METER_SHIFT } from "../../../host/index.ts";
import { plainDensity, plainList, plainSelection } from "../../host/engine/plain-horde-views.ts";

/** A small seeded generator of numbers in [0, 1). */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Bodies scattered over a square round the map's centre, with ids in no order. */
export function crowd(count: number, sideMeters: number, random: () => number): Bodies {
  const id = new Uint32Array(count).map((_, index) => Math.imul(index, 7919) & (2 ** 20 - 1));
  return {
    count,
    id,
    x: new Float32Array(count).map(() => 800 + (random() - 0.5) * sideMeters),
    y: new Float32Array(count).map(() => 450 + (random() - 0.5) * sideMeters),
    archetype: new Uint8Array(count).map((_, index) => id[index]! % 5),
  };
}

/** Every body steps up to this far on each axis, each its own way. */
export function jostled(bodies: Bodies, meters: number, random: () => number): Bodies {
  const step = (limit: number) => (at: number) =>
    Math.min(limit, Math.max(0, at + (2 * random() - 1) * meters));
  return { ...bodies, x: bodies.x.map(step(1599.9)), y: bodies.y.map(step(899.9)) };
}

export function keeping(bodies: Bodies, keep: (index: number) => boolean): Bodies {
  const places = [...bodies.id.keys()].filter(keep);
  return {
    count: places.length,
    id: Uint32Array.from(places, (place) => bodies.id[place]!),
    x: Float32Array.from(places, (place) => bodies.x[place]!),
    y: Float32Array.from(places, (place) => bodies.y[place]!),
    archetype: Uint8Array.from(places, (place) => bodies.archetype[place]!),
  };
}

/** As the core would hold them, with slots in the reverse order and other bits beside the archetype. */
export function inPlace({ count, id, x, y, archetype }: Bodies): HordeInPlace {
  const inUnits = (meters: Float32Array) =>
    new Int32Array(Float64Array.from(meters).map((it) => it * 2 ** METER_SHIFT));
  const columns = {
    count,
    x: inUnits(x),
    y: inUnits(y),
    gait: new Int32Array(archetype).map((it) => it | ~63),
    slot: new Int32Array(count).map((_, index) => count - 1 - index),
    idOfSlot: new Int32Array(id).reverse(),
  };
  return {
    ...columns,
    select: (area, sampling) => plainSelection(columns, area, sampling),
    list: (area, sampling) => plainList(columns, area, sampling),
    density: () => plainDensity(columns, { width: 1600, height: 900 }),
  };
}

/** Rows in order of id, with positions rounded down to the wire's 1/32 m. */
export function rowsOf({ id, x, y, archetype }: Bodies): string[] {
  const onWire = (meters: number) => Math.floor(meters * 32) / 32;
  return [...id.keys()]
    .sort((a, b) => id[a]! - id[b]!)
    .map((index) => `${id[index]}:${archetype[index]} at ${onWire(x[index]!)},${onWire(y[index]!)}`);
}
