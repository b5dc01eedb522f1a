import { ARCHETYPE_BITS, type BodyList } from "./body-list.ts";
import { type DeathsGrid, decodeDeaths } from "./deaths.ts";
import { decodeDelta } from "./delta.ts";
import { decodeDensity, type DensityGrid } from "./density.ts";
import { decodeKeyframe } from "./keyframe.ts";
import { type FrameHeader, readHeader, STEPS_PER_METER } from "./layout.ts";
import { decodeStatusFrame } from "./status.ts";

/** Every body that the client now sees, in metres and in ascending order of id. The arrays are the caller's. */
export interface BodyFrame extends FrameHeader {
  kind: "keyframe" | "delta";
  count: number;
  id: Uint32Array;
  x: Float32Array;
  y: Float32Array;
  archetype: Uint8Array;
  /** The bits of `BODY_STATUS`. It is there only if the view asked for statuses, and some body in it has one. */
  status?: Uint8Array;
}

export interface DensityFrame extends FrameHeader, DensityGrid {
  kind: "density";
}

/** Its `total` is the wave's dead. Between waves it is empty. */
export interface DeathsFrame extends FrameHeader, DeathsGrid {
  kind: "deaths";
}

/** Reads the binary messages of one connection, all of them and in order. */
export class FrameDecoder {
  #bodies: BodyList | null = null;

  decode(bytes: Uint8Array): BodyFrame | DensityFrame | DeathsFrame {
    const { kind, ...header } = readHeader(bytes);
    if (kind === "density") return { kind, ...header, ...decodeDensity(bytes) };
    if (kind === "deaths") return { kind, ...header, ...decodeDeaths(bytes) };
    if (kind === "status") {
      const { status, bodyFrame } = decodeStatusFrame(bytes);
      return { ...(this.decode(bodyFrame) as BodyFrame), status };
    }
    if (kind === "keyframe") this.#bodies = decodeKeyframe(bytes);
    else if (this.#bodies) this.#bodies = decodeDelta(bytes, this.#bodies);
    else throw new Error("A delta came before any keyframe.");
    return { kind, ...header, ...inMeters(this.#bodies) };
  }
}

function inMeters({ count, tag, place }: BodyList): Omit<BodyFrame, keyof FrameHeader> {
  const bodies = {
    count,
    id: new Uint32Array(count),
    x: new Float32Array(count),
    y: new Float32Array(count),
    archetype: new Uint8Array(tag),
  };
  for (let index = 0; index < count; index++) {
    bodies.id[index] = (tag[index] ?? 0) >>> ARCHETYPE_BITS;
    bodies.x[index] = ((place[index] ?? 0) & 0xffff) / STEPS_PER_METER;
    bodies.y[index] = ((place[index] ?? 0) >>> 16) / STEPS_PER_METER;
  }
  return bodies;
}
