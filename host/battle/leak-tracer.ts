/** Finds the ways by which goblins reach the Endgate, by keeping the latest footprints of the horde. */
import { expandRect } from "../common/geometry.ts";
import { toTenths } from "../common/rounding.ts";
import { METER } from "../engine/built/abi.ts";
import type { Core } from "../engine/index.ts";
import type { Point } from "../engine/specs.ts";
import { ENDGATE } from "../map/dimensions.ts";

const SIGHTING_TICKS = 10;
/** A body leaves a footprint only once it has come this far, so a long wait at a wall does not erase its way there. */
const STRIDE_METERS = 2;
const FOOTPRINTS_KEPT = 80;
/** Of a larger horde, only the bodies in every so many pool slots are followed. */
const BODIES_FOLLOWED = 8192;
const MAX_TRAILS = 32;
const AT_THE_GATE = expandRect(ENDGATE, 2);

export interface LeakTracerState {
  trails: readonly Point[][];
  ids: Int32Array;
  counts: Uint32Array;
  footprints: Float32Array;
  arrived: readonly number[];
  arrivalsPerTrail: number;
}

export class LeakTracer {
  trails: Point[][] = [];
  /** A power of two. A followed body's row is its slot over this. */
  readonly #sampling: number;
  /** For each row, the body that it last followed. */
  readonly #ids: Int32Array;
  /** For each row, how many footprints it has left, and a ring of the latest as x and y. */
  readonly #counts: Uint32Array;
  readonly #footprints: Float32Array;
  /** Of ids. */
  #arrived = new Set<number>();
  /** Doubles whenever the trails are thinned, so that they stay spread over the whole wave. */
  #arrivalsPerTrail = 1;

  constructor(waveSize: number) {
    this.#sampling = 1;
    while (waveSize > this.#sampling * BODIES_FOLLOWED) this.#sampling *= 2;
    this.#ids = new Int32Array(Math.ceil(waveSize / this.#sampling));
    this.#counts = new Uint32Array(this.#ids.length);
    this.#footprints = new Float32Array(2 * FOOTPRINTS_KEPT * this.#counts.length);
  }

  watch(core: Core, tick: number, isLast: boolean): void {
    if (tick % SIGHTING_TICKS !== 0 && !isLast) return;
    const horde = core.hordeInPlace();
    for (const body of horde.select(null, this.#sampling)) {
      const slot = horde.slot[body] as number;
      const [row, id] = [slot / this.#sampling, horde.idOfSlot[slot] as number];
      if (row >= this.#ids.length) continue;
      if (this.#ids[row] !== id) this.#counts[row] = 0;
      this.#ids[row] = id;
      const x = (horde.x[body] as number) / METER;
      const y = (horde.y[body] as number) / METER;
      const across = x - AT_THE_GATE.x;
      const down = y - AT_THE_GATE.y;
      if (across >= 0 && down >= 0 && across < AT_THE_GATE.width && down < AT_THE_GATE.height)
        this.#arrive(row, x, y);
      else this.#tread(row, x, y);
    }
  }

  state(): LeakTracerState {
    return {
      trails: [...this.trails],
      ids: this.#ids.slice(),
      counts: this.#counts.slice(),
      footprints: this.#footprints.slice(),
      arrived: [...this.#arrived],
      arrivalsPerTrail: this.#arrivalsPerTrail,
    };
  }

  restore({ trails, ids, counts, footprints, arrived, arrivalsPerTrail }: LeakTracerState): void {
    this.trails = [...trails];
    this.#ids.set(ids);
    this.#counts.set(counts);
    this.#footprints.set(footprints);
    this.#arrived = new Set(arrived);
    this.#arrivalsPerTrail = arrivalsPerTrail;
  }

  #tread(row: number, x: number, y: number): void {
    const footprints = this.#footprints;
    const count = this.#counts[row] as number;
    if (count > 0) {
      const last = offsetOf(row, count - 1);
      const across = x - (footprints[last] as number);
      const down = y - (footprints[last + 1] as number);
      if (across * across + down * down < STRIDE_METERS * STRIDE_METERS) return;
    }
    const next = offsetOf(row, count);
    footprints[next] = x;
    footprints[next + 1] = y;
    this.#counts[row] = count + 1;
  }

  #arrive(row: number, x: number, y: number): void {
    const id = this.#ids[row] as number;
    if (this.#arrived.has(id)) return;
    const isTraced = this.#arrived.size % this.#arrivalsPerTrail === 0;
    this.#arrived.add(id);
    if (!isTraced) return;
    const trail = [...this.#footprintsOf(row), { x, y }].map((it) => ({
      x: toTenths(it.x),
      y: toTenths(it.y),
    }));
    if (this.trails.push(trail) <= MAX_TRAILS) return;
    this.trails = this.trails.filter((_, index) => index % 2 === 0);
    this.#arrivalsPerTrail *= 2;
  }

  *#footprintsOf(row: number): Generator<Point> {
    const count = this.#counts[row] as number;
    for (let footprint = Math.max(0, count - FOOTPRINTS_KEPT); footprint < count; footprint++) {
      const offset = offsetOf(row, footprint);
      yield { x: this.#footprints[offset] as number, y: this.#footprints[offset + 1] as number };
    }
  }
}

function offsetOf(row: number, footprint: number): number {
  return 2 * (row * FOOTPRINTS_KEPT + (footprint % FOOTPRINTS_KEPT));
}
