import type { View } from "../../server/protocol/view-rectangle.ts";
import { HEARTBEAT_MS } from "../../server/room/heartbeat.ts";
import { BroadcastCache, type StreamedGame } from "../../server/stream/broadcast-cache.ts";
import { ClientStream } from "../../server/stream/client-stream.ts";

/** The server's side of one client, with no socket and on a clock that gains a heartbeat for each update. */
export class SimulatedClient {
  readonly #cache: BroadcastCache;
  readonly #stream: ClientStream;
  /** Updates that sent something. The rest were skipped to keep within the client's bytes a second. */
  updatesSent = 0;
  #messages = 0;
  #nowMs = 0;

  constructor(game: StreamedGame, view: View) {
    this.#cache = new BroadcastCache(game);
    this.#stream = new ClientStream(this.#cache, () => this.#messages++);
    this.#stream.setView(view);
  }

  /** All that follows a tick: the snapshot, its difference, the bodies' frame, and now and then the density's. */
  update(): void {
    const before = this.#messages;
    this.#cache.invalidate();
    this.#stream.update((this.#nowMs += HEARTBEAT_MS), null);
    if (this.#messages > before) this.updatesSent++;
  }
}
