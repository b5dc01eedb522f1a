import type { Snapshot } from "../../host/index.ts";
import { TokenBucket } from "../common/token-bucket.ts";
import { notification, type PaceChanged } from "../protocol/messages.ts";
import { snapToTiles, type View } from "../protocol/view.ts";
import type { VisibleBodies } from "./horde-frames.ts";
import type { BroadcastCache } from "./broadcast-cache.ts";

/** What the server pushes to one client in a fight, text and frames together. It leaves room under 1 MB for a burst. */
export const BYTES_PER_SECOND = 850_000;
const MAX_SAVED_BYTES = 100_000;
/** Bodies are sent this far outside a view, so that they are there when the camera moves. */
const VIEW_MARGIN_METERS = 8;

export type StreamMessage = string | Uint8Array;

/**
 * What one client holds. Every update runs from there to the present, so a client that is left out for a while
 * has nothing queued for it, and is current after one update.
 */
export class ClientStream {
  readonly #scene: BroadcastCache;
  readonly #send: (message: StreamMessage) => void;
  #snapshot: Snapshot;
  #sight: VisibleBodies | null = null;
  #density: Uint8Array | null = null;
  #achievedSpeed: number | null = null;
  #view: View | null = null;
  #isBehind = false;
  #news: { source: { readonly bulletin: string }; held: string } | null = null;
  readonly #allowance = new TokenBucket(BYTES_PER_SECOND, MAX_SAVED_BYTES);

  constructor(scene: BroadcastCache, send: (message: StreamMessage) => void) {
    this.#scene = scene;
    this.#send = send;
    this.#snapshot = scene.snapshot;
  }

  setView({ x, y, width, height }: View): void {
    const margin = VIEW_MARGIN_METERS;
    this.#view = snapToTiles({
      x: x - margin,
      y: y - margin,
      width: width + 2 * margin,
      height: height + 2 * margin,
    });
  }

  /** The client holds the source's message as it is now, and gets it again whenever it differs. */
  follow(source: { readonly bulletin: string }): void {
    this.#news = { source, held: source.bulletin };
  }

  /** A client that is behind gets no updates, and then resumes at a keyframe. */
  setBehind(isBehind: boolean): void {
    this.#isBehind = isBehind;
    if (isBehind) this.#sight = null;
  }

  /** Brings the client's snapshot up to date at once, and returns it. */
  syncSnapshot(): Snapshot {
    const change = this.#scene.changeSince(this.#snapshot);
    // Between waves one command can change every wall. Charging for that would hold up the next wave's frames.
    const isWithinFight = [this.#snapshot, this.#scene.snapshot].every(({ run }) => run.phase === "combat");
    if (change && isWithinFight) this.#push(change);
    else if (change) this.#send(change);
    return (this.#snapshot = this.#scene.snapshot);
  }

  /** A heartbeat's update, unless the client is behind or has had its share of bytes. */
  update(nowMs: number, achievedSpeed: number | null): void {
    if (this.#allowance.isEmpty(nowMs) || this.#isBehind) return;

    this.syncSnapshot();
    const news = this.#news;
    if (news && news.held !== news.source.bulletin) this.#push((news.held = news.source.bulletin));

    const { horde } = this.#scene;
    const sight = horde.visibleBodies(this.#view, this.#sight);
    if (sight !== this.#sight) this.#push(horde.frame(this.#sight, sight));
    this.#sight = sight;

    const density = this.#scene.density(nowMs);
    if (density !== this.#density) this.#push(density);
    this.#density = density;

    if (achievedSpeed !== this.#achievedSpeed) {
      this.#push(notification("PaceChanged", { achievedSpeed } satisfies PaceChanged));
    }
    this.#achievedSpeed = achievedSpeed;
  }

  #push(message: StreamMessage): void {
    this.#allowance.spend(Buffer.byteLength(message));
    this.#send(message);
  }
}
