import { BroadcastCache, type StreamedGame } from "../../server/stream/broadcast-cache.ts";
import { ClientStream } from "../../server/stream/client-stream.ts";
import type { View } from "../../server/protocol/view.ts";
import { HEARTBEAT_MS } from "../../server/room/heartbeat.ts";

/** The server's side of one client, with no socket and on a clock that gains a heartbeat for each update. */
export class Watcher {
  readonly #scene: BroadcastCache;
  readonly #viewer: ClientStream;
  /** Updates that sent something. The rest were skipped to keep within the client's bytes a second. */
  updatesSent = 0;
  #messages = 0;
  #nowMs = 0;

  constructor(game: StreamedGame, view: View) {
    this.#scene = new BroadcastCache(game);
    this.#viewer = new ClientStream(this.#scene, () => this.#messages++);
    this.#viewer.setView(view);
  }

  /** All that follows a tick: the snapshot, its difference, the bodies' frame, and now and then the density's. */
  update(): void {
    const before = this.#messages;
    this.#scene.invalidate();
    this.#viewer.update((this.#nowMs += HEARTBEAT_MS), null);
    if (this.#messages > before) this.updatesSent++;
  }
}
