import { constants, deflateRawSync } from "node:zlib";
import type { Bodies } from "../../host/index.ts";
import { type BodyList, ROW_BYTES } from "../protocol/frames/body-list.ts";
import { encodeDelta } from "../protocol/frames/delta.ts";
import { encodeDensity } from "../protocol/frames/density.ts";
import { encodeKeyframe } from "../protocol/frames/keyframe.ts";
import { HEADER_BYTES } from "../protocol/frames/layout.ts";
import { type View, viewKey } from "../protocol/view.ts";
import { memo } from "./memo.ts";
import { chooseSampling, findInView, selectBodies } from "./select-bodies.ts";

/** A horde up to this size goes whole to every client, so that they all share one frame. */
export const WHOLE_HORDE_BODIES = 12_000;
const DENSITY_CELL_METERS = 4;

/** The bodies that a client holds after a frame. Clients that hold the same ones hold the same object. */
export interface Sight {
  bodies: BodyList;
  sampling: number;
}

/** The horde at one moment, and every frame made of it. Each is encoded once, however many clients get it. */
export class HordeFrames {
  readonly #bodies: Bodies;
  readonly #header: { tick: number; total: number };
  readonly #indicesByView = new Map<string, Int32Array>();
  readonly #sights = new Map<string, Sight>();
  readonly #frames = new Map<Sight, Map<Sight | null, Uint8Array>>();

  constructor(tick: number, bodies: Bodies) {
    this.#bodies = bodies;
    this.#header = { tick, total: bodies.count };
  }

  get total(): number {
    return this.#bodies.count;
  }

  /** What a client should hold now. A view of null is the whole field. */
  sight(wanted: View | null, held: Sight | null): Sight {
    const view = this.total > WHOLE_HORDE_BODIES ? wanted : null;
    const key = view ? viewKey(view) : "";
    const inView = view && memo(this.#indicesByView, key, () => findInView(this.#bodies, view));
    const sampling = chooseSampling(inView?.length ?? this.total, held?.sampling ?? 1);
    return memo(this.#sights, `${key}/${sampling}`, () => ({
      bodies: selectBodies(this.#bodies, inView, sampling),
      sampling,
    }));
  }

  /** The shorter of a delta from what the client holds, and a keyframe. */
  frame(held: Sight | null, sight: Sight): Uint8Array {
    const byHeld = memo(this.#frames, sight, () => new Map());
    return memo(byHeld, held, () => {
      const header = { ...this.#header, sampling: sight.sampling };
      if (!held) return encodeKeyframe(header, sight.bodies);
      const delta = encodeDelta(header, held.bodies, sight.bodies);
      return delta.length < HEADER_BYTES + sight.bodies.count * ROW_BYTES ? delta : this.frame(null, sight);
    });
  }

  density(map: { width: number; height: number }): Uint8Array {
    const { count, x, y } = this.#bodies;
    const columns = Math.ceil(map.width / DENSITY_CELL_METERS);
    const rows = Math.ceil(map.height / DENSITY_CELL_METERS);
    const counts = new Uint8Array(columns * rows);
    for (let index = 0; index < count; index++) {
      const row = ((y[index] ?? 0) / DENSITY_CELL_METERS) | 0;
      const cell = row * columns + (((x[index] ?? 0) / DENSITY_CELL_METERS) | 0);
      counts[cell] = Math.min(255, (counts[cell] ?? 0) + 1);
    }
    return encodeDensity(this.#header, { cellMeters: DENSITY_CELL_METERS, columns, rows, counts }, (raw) =>
      deflateRawSync(raw, { strategy: constants.Z_RLE }),
    );
  }
}
