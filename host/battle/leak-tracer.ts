/** Finds the ways by which goblins reach the Endgate, by keeping the latest footprints of the horde. */
import { expandRect } from "../common/geometry.ts";
import { toTenths } from "../common/rounding.ts";
import type { Core } from "../engine/index.ts";
import type { Point } from "../engine/specs.ts";
import { ENDGATE } from "../map/dimensions.ts";

const SIGHTING_TICKS = 10;
/** A body leaves a footprint only once it has come this far, so a long wait at a wall does not erase its way there. */
const STRIDE_METERS = 2;
const FOOTPRINTS_KEPT = 80;
/** Of a larger horde, only every so many bodies are followed. */
const BODIES_FOLLOWED = 8192;
const MAX_TRAILS = 32;
const AT_THE_GATE = expandRect(ENDGATE, 2);

export interface LeakTracerState {
  trails: readonly Point[][];
  counts: Uint32Array;
  footprints: Float32Array;
  arrived: readonly number[];
  arrivalsPerTrail: number;
}

export class LeakTracer {
  trails: Point[][] = [];
  /** A wave's ids count up from 0, so a followed body's row is its id over this. */
  readonly #idStride: number;
  /** For each row, how many footprints it has left, and a ring of the latest as x and y. */
  readonly #counts: Uint32Array;
  readonly #footprints: Float32Array;
  #arrived = new Set<number>();
  /** Doubles whenever the trails are thinned, so that they stay spread over the whole wave. */
  #arrivalsPerTrail = 1;

  constructor(waveSize: number) {
    this.#idStride = Math.ceil(waveSize / BODIES_FOLLOWED);
    this.#counts = new Uint32Array(Math.ceil(waveSize / this.#idStride));
    this.#footprints = new Float32Array(2 * FOOTPRINTS_KEPT * this.#counts.length);
  }

  watch(core: Core, tick: number, isLast: boolean): void {
    if (tick % SIGHTING_TICKS !== 0 && !isLast) return;
    const bodies = core.bodies();
    for (let body = 0; body < bodies.count; body++) {
      const id = bodies.id[body] as number;
      if (id % this.#idStride !== 0) continue;
      const row = id / this.#idStride;
      const x = bodies.x[body] as number;
      const y = bodies.y[body] as number;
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
      counts: this.#counts.slice(),
      footprints: this.#footprints.slice(),
      arrived: [...this.#arrived],
      arrivalsPerTrail: this.#arrivalsPerTrail,
    };
  }

  restore({ trails, counts, footprints, arrived, arrivalsPerTrail }: LeakTracerState): void {
    this.trails = [...trails];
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
    if (this.#arrived.has(row)) return;
    const isTraced = this.#arrived.size % this.#arrivalsPerTrail === 0;
    this.#arrived.add(row);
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
