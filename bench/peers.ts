/** What the suites ask of the peers. These are loaded by address, so all else checks without them installed. */
import type { Bodies, Point, Rect } from "../host/index.ts";
import type { Tickable } from "./timing.ts";

export interface CrowdPeer {
  /** Agents that stand where the bodies do. They press on a walled square, or without one all march east. */
  createCrowd(bodies: Bodies, walled: Rect | null): Promise<Tickable & { positions(): Point[] }>;
}

export interface WirePeer {
  /** The first message is the whole state, and each later one a patch. `held` is what a client has decoded. */
  createWire(stepsPerMeter: number): {
    send(bodies: Bodies): Uint8Array;
    held(id: number): Point | undefined;
  };
}

const load = (file: string): Promise<unknown> => import(new URL(`./peers/${file}`, import.meta.url).href);

export const loadRecast = (): Promise<CrowdPeer> => load("recast.ts") as Promise<CrowdPeer>;
export const loadColyseus = (): Promise<WirePeer> => load("colyseus.ts") as Promise<WirePeer>;
