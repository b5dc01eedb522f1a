/** Finds the ways by which goblins reach the Endgate, by looking back through recent sightings of the horde. */
import type { Bodies, Core } from "../engine/index.ts";
import type { Point } from "../engine/specs.ts";
import { ENDGATE, widen } from "../map/geometry.ts";
import { tenths } from "../snapshot/figures.ts";

const SIGHTING_TICKS = 10;
const SIGHTINGS_KEPT = 48;
/** Of a larger horde, only every so many bodies are followed. */
const BODIES_FOLLOWED = 8192;
const MAX_TRAILS = 32;
const AT_THE_GATE = widen(ENDGATE, 2);

type Sighting = Pick<Bodies, "id" | "x" | "y">;

export class Leaks {
  trails: Point[][] = [];
  readonly #sightings: Sighting[] = [];
  readonly #arrived = new Set<number>();
  readonly #idStride: number;
  /** Doubles whenever the trails are thinned, so that they stay spread over the whole wave. */
  #arrivalsPerTrail = 1;

  constructor(waveSize: number) {
    this.#idStride = Math.ceil(waveSize / BODIES_FOLLOWED);
  }

  watch(core: Core, tick: number, isLast: boolean): void {
    if (tick % SIGHTING_TICKS !== 0 && !isLast) return;
    const { id, x, y } = this.#followed(core.bodies());
    if (this.#sightings.push({ id, x, y }) > SIGHTINGS_KEPT) this.#sightings.shift();
    for (let body = 0; body < id.length; body++) {
      const across = (x[body] as number) - AT_THE_GATE.x;
      const down = (y[body] as number) - AT_THE_GATE.y;
      if (across >= 0 && down >= 0 && across < AT_THE_GATE.width && down < AT_THE_GATE.height)
        this.#arrive(id[body] as number);
    }
  }

  #followed({ count, id, x, y }: Bodies): Sighting {
    if (this.#idStride === 1) return { id, x, y };
    let kept = 0;
    for (let body = 0; body < count; body++) {
      if ((id[body] as number) % this.#idStride !== 0) continue;
      id[kept] = id[body] as number;
      x[kept] = x[body] as number;
      y[kept++] = y[body] as number;
    }
    return { id: id.slice(0, kept), x: x.slice(0, kept), y: y.slice(0, kept) };
  }

  #arrive(bodyId: number): void {
    if (this.#arrived.has(bodyId)) return;
    const isTraced = this.#arrived.size % this.#arrivalsPerTrail === 0;
    this.#arrived.add(bodyId);
    if (!isTraced) return;
    const trail = this.#sightings.flatMap(({ id, x, y }) => {
      const body = id.indexOf(bodyId);
      return body < 0 ? [] : { x: tenths(x[body] as number), y: tenths(y[body] as number) };
    });
    if (this.trails.push(trail) <= MAX_TRAILS) return;
    this.trails = this.trails.filter((_, index) => index % 2 === 0);
    this.#arrivalsPerTrail *= 2;
  }
}
