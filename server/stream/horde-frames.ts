import { constants, deflateRawSync } from "node:zlib";
import type { HordeInPlace } from "../../host/index.ts";
import { type BodyList, ROW_BYTES } from "../protocol/frames/body-list.ts";
import { encodeDelta } from "../protocol/frames/delta.ts";
import { encodeDensity } from "../protocol/frames/density.ts";
import { encodeKeyframe } from "../protocol/frames/keyframe.ts";
import { HEADER_BYTES } from "../protocol/frames/layout.ts";
import { encodeStatusFrame } from "../protocol/frames/status.ts";
import { type View, viewKey } from "../protocol/view-rectangle.ts";
import { getOrCreate } from "../common/get-or-create.ts";
import { chooseSampling, MAX_BODIES_IN_VIEW } from "./sampling.ts";

/** A horde up to this size goes whole to every client, so that they all share one frame. */
export const WHOLE_HORDE_BODIES = 12_000;

export const deflate = (raw: Uint8Array): Uint8Array => deflateRawSync(raw, { strategy: constants.Z_RLE });

/** The bodies that a client holds after a frame. Clients that hold the same ones hold the same object. */
export interface VisibleBodies {
  bodies: BodyList;
  sampling: number;
}

/**
 * The horde at one moment, and every frame made of it. Each is encoded once, however many clients get it.
 * It reads the core's columns as it is asked, so it is good only until the game next changes.
 */
export class HordeFrames {
  readonly #bodies: HordeInPlace;
  readonly #header: { tick: number; total: number };
  readonly #visibleByKey = new Map<string, VisibleBodies>();
  readonly #frames = new Map<VisibleBodies, Map<VisibleBodies | null, Uint8Array>>();
  readonly #statusFrames = new Map<Uint8Array, Uint8Array>();

  constructor(tick: number, bodies: HordeInPlace) {
    this.#bodies = bodies;
    this.#header = { tick, total: bodies.count };
  }

  get total(): number {
    return this.#bodies.count;
  }

  /** What a client should hold now. A view of null is the whole field. */
  visibleBodies(wanted: View | null, held: VisibleBodies | null): VisibleBodies {
    const view = this.total > WHOLE_HORDE_BODIES ? wanted : null;
    const sampleAt = (sampling: number): VisibleBodies =>
      getOrCreate(this.#visibleByKey, `${view ? viewKey(view) : ""}/${sampling}`, () => ({
        bodies: this.#bodies.list(view, sampling),
        sampling,
      }));
    const inUse = held?.sampling ?? 1;
    const { count } = sampleAt(inUse).bodies;
    // A list this long may have been cut short.
    const sampled = count > MAX_BODIES_IN_VIEW ? this.#bodies.select(view, inUse).length : count;
    return sampleAt(chooseSampling(sampled * inUse, inUse));
  }

  /** The shorter of a delta from what the client holds, and a keyframe. */
  frame(held: VisibleBodies | null, visibleBodies: VisibleBodies): Uint8Array {
    const byHeld = getOrCreate(this.#frames, visibleBodies, () => new Map());
    return getOrCreate(byHeld, held, () => {
      const header = { ...this.#header, sampling: visibleBodies.sampling };
      if (!held) return encodeKeyframe(header, visibleBodies.bodies);
      const delta = encodeDelta(header, held.bodies, visibleBodies.bodies);
      return delta.length < HEADER_BYTES + visibleBodies.bodies.count * ROW_BYTES
        ? delta
        : this.frame(null, visibleBodies);
    });
  }

  /** The frame that brings these bodies, with their statuses if any has one. */
  withStatuses(frame: Uint8Array, { bodies: { status } }: VisibleBodies): Uint8Array {
    if (!status) return frame;
    return getOrCreate(this.#statusFrames, frame, () => encodeStatusFrame(frame, deflate(status)));
  }

  density(): Uint8Array {
    return encodeDensity(this.#header, this.#bodies.density(), deflate);
  }
}
