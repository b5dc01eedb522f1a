import type { Snapshot } from "../../host/index.ts";
import { TokenBucket } from "../common/token-bucket.ts";
import { notification, type PaceChanged } from "../protocol/messages.ts";
import { snapToTiles, type View, type ViewRequest } from "../protocol/view-rectangle.ts";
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
  readonly #cache: BroadcastCache;
  readonly #send: (message: StreamMessage) => void;
  #snapshot: Snapshot;
  #visible: VisibleBodies | null = null;
  #density: Uint8Array | null = null;
  #deaths: Uint8Array | null = null;
  #achievedSpeed: number | null = null;
  #view: View | null = null;
  #wantsStatuses = false;
  #wantsDeaths = false;
  #isBehind = false;
  #followed: { source: { readonly changedMessage: string }; held: string } | null = null;
  readonly #byteLimit = new TokenBucket(BYTES_PER_SECOND, MAX_SAVED_BYTES);

  constructor(cache: BroadcastCache, send: (message: StreamMessage) => void) {
    this.#cache = cache;
    this.#send = send;
    this.#snapshot = cache.snapshot;
  }

  setView({ x, y, width, height, statuses = false, deaths = false }: ViewRequest): void {
    // A paused game would otherwise send no frame to carry the change.
    if (statuses !== this.#wantsStatuses && this.#visible?.bodies.status) this.#visible = null;
    this.#wantsStatuses = statuses;
    this.#wantsDeaths = deaths;
    const margin = VIEW_MARGIN_METERS;
    this.#view = snapToTiles({
      x: x - margin,
      y: y - margin,
      width: width + 2 * margin,
      height: height + 2 * margin,
    });
  }

  /** The client holds the source's message as it is now, and gets it again whenever it differs. */
  follow(source: { readonly changedMessage: string }): void {
    this.#followed = { source, held: source.changedMessage };
  }

  /** A client that is behind gets no updates, and then resumes at a keyframe. */
  setBehind(isBehind: boolean): void {
    this.#isBehind = isBehind;
    if (isBehind) this.#visible = null;
  }

  /** Brings the client's snapshot up to date at once, and returns it. */
  syncSnapshot(): Snapshot {
    const change = this.#cache.changeSince(this.#snapshot);
    // Between waves one command can change every wall. Charging for that would hold up the next wave's frames.
    const isWithinFight = [this.#snapshot, this.#cache.snapshot].every(({ run }) => run.phase === "combat");
    if (change && isWithinFight) this.#push(change);
    else if (change) this.#send(change);
    return (this.#snapshot = this.#cache.snapshot);
  }

  /** A heartbeat's update, unless the client is behind or has had its share of bytes. */
  update(nowMs: number, achievedSpeed: number | null): void {
    if (this.#byteLimit.isEmpty(nowMs) || this.#isBehind) return;

    this.syncSnapshot();
    const followed = this.#followed;
    if (followed && followed.held !== followed.source.changedMessage)
      this.#push((followed.held = followed.source.changedMessage));

    const { horde } = this.#cache;
    const visible = horde.visibleBodies(this.#view, this.#visible);
    if (visible !== this.#visible) {
      const frame = horde.frame(this.#visible, visible);
      this.#push(this.#wantsStatuses ? horde.withStatuses(frame, visible) : frame);
    }
    this.#visible = visible;

    const density = this.#cache.density(nowMs);
    if (density !== this.#density) this.#push(density);
    this.#density = density;

    const deaths = this.#wantsDeaths ? this.#cache.deaths(nowMs) : null;
    if (deaths && deaths !== this.#deaths) this.#push(deaths);
    this.#deaths = deaths;

    if (achievedSpeed !== this.#achievedSpeed) {
      this.#push(notification("PaceChanged", { achievedSpeed } satisfies PaceChanged));
    }
    this.#achievedSpeed = achievedSpeed;
  }

  #push(message: StreamMessage): void {
    this.#byteLimit.spend(Buffer.byteLength(message));
    this.#send(message);
  }
}
