import ReconnectingWebSocket from "partysocket/ws";
import NodeWebSocket from "ws";
import type { Method, ParamsOf, ResultOf, Snapshot } from "../../host/index.ts";
import { DISCONNECTED, PendingCalls, type Reply } from "./calls.ts";
import { type BodyFrame, type DensityFrame, FrameDecoder } from "./frames/decoder.ts";
import { applyLiveChanged } from "./live-changed.ts";
import { HUB_PATH, MAX_MESSAGE_BYTES, notification } from "./messages.ts";
import { onTiles, type View, viewKey } from "./view.ts";

/** `open` means that the snapshot is current. */
export type ConnectionStatus = "connecting" | "open" | "reconnecting" | "closed";

export interface HubEvents {
  status: ConnectionStatus;
  snapshot: Snapshot;
  bodies: BodyFrame;
  density: DensityFrame;
  pace: number | null;
}

const BACK_OFF = { minReconnectionDelay: 250, reconnectionDelayGrowFactor: 1.6, maxReconnectionDelay: 5000 };

const TOO_LARGE = {
  ok: false,
  reason: "too_large",
  message: `The server takes at most ${MAX_MESSAGE_BYTES / 2 ** 20} MB at once.`,
} as const;

/** The hub of the server that `url` points into. */
function hubUrl(url: string | URL): string {
  const hub = new URL(HUB_PATH + new URL(url).search, url);
  hub.protocol = hub.protocol.replace("http", "ws");
  return hub.href;
}

/** A connection that keeps the game's state current, and comes back by itself until it is closed. */
export class HubClient {
  status: ConnectionStatus = "connecting";
  snapshot: Snapshot | null = null;
  bodies: BodyFrame | null = null;
  density: DensityFrame | null = null;
  /** The speed that an overloaded server manages; null while it keeps up. */
  achievedSpeed: number | null = null;

  readonly #socket: ReconnectingWebSocket;
  readonly #calls = new PendingCalls();
  readonly #frames = new FrameDecoder();
  readonly #listeners: { [Name in keyof HubEvents]: Set<(value: HubEvents[Name]) => void> } = {
    status: new Set(),
    snapshot: new Set(),
    bodies: new Set(),
    density: new Set(),
    pace: new Set(),
  };
  #view: View | null = null;

  /** `url` is any address on the server, such as the one that `endgate serve` prints. */
  constructor(url: string | URL) {
    this.#socket = new ReconnectingWebSocket(hubUrl(url), [], {
      ...BACK_OFF,
      WebSocket: globalThis.WebSocket ?? NodeWebSocket,
      // A command is never replayed into a game that has moved on.
      maxEnqueuedMessages: 0,
    });
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => this.#catchUp();
    this.#socket.onmessage = ({ data }) =>
      typeof data === "string" ? this.#receiveText(data) : this.#receiveFrame(new Uint8Array(data));
    this.#socket.onclose = () => {
      this.#calls.abandonAll();
      if (this.status !== "closed") this.#setStatus("reconnecting");
    };
  }

  /** Returns the function that stops listening. */
  on<Name extends keyof HubEvents>(name: Name, listener: (value: HubEvents[Name]) => void): () => void {
    this.#listeners[name].add(listener);
    return () => void this.#listeners[name].delete(listener);
  }

  /** A refusal or a lost connection is a value. When this resolves, `snapshot` shows what the call did. */
  call<M extends Method>(method: M, params?: ParamsOf<M>): Promise<Reply<ResultOf<M>>> {
    return new Promise((resolve) => this.#request(method, params, resolve as (reply: Reply) => void));
  }

  /** Says where the client is looking. It is cheap enough to call on every frame. */
  setView(view: View): void {
    const tiles = onTiles(view);
    if (this.#view && viewKey(this.#view) === viewKey(tiles)) return;
    this.#view = tiles;
    this.#sendView();
  }

  /** The first snapshot, from now on, that passes the test. Rejects if the client is closed first. */
  until(test: (snapshot: Snapshot) => boolean): Promise<Snapshot> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        if (this.status === "open" && this.snapshot && test(this.snapshot)) resolve(this.snapshot);
        else if (this.status === "closed") reject(new Error("The connection was closed."));
        else return;
        for (const stop of stops) stop();
      };
      const stops = [this.on("snapshot", check), this.on("status", check)];
      check();
    });
  }

  close(): void {
    this.#setStatus("closed");
    this.#socket.close();
  }

  #request(method: string, params: unknown, settle: (reply: Reply) => void): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return settle(DISCONNECTED);
    if (new Blob([JSON.stringify([method, params])]).size > MAX_MESSAGE_BYTES - 64) return settle(TOO_LARGE);
    this.#socket.send(this.#calls.open(method, params, settle));
  }

  #sendView(): void {
    if (!this.#view || this.#socket.readyState !== this.#socket.OPEN) return;
    this.#socket.send(notification("view.set", this.#view));
  }

  #catchUp(): void {
    this.#emit("pace", (this.achievedSpeed = null));
    this.#sendView();
    this.#request("state.live", undefined, (reply) => {
      if (!reply.ok) return;
      this.snapshot = reply.value as Snapshot;
      this.#setStatus("open");
      this.#emit("snapshot", this.snapshot);
    });
  }

  #receiveText(text: string): void {
    const message = JSON.parse(text);
    if ("id" in message) this.#calls.settle(message);
    else if (message.method === "PaceChanged") {
      this.#emit("pace", (this.achievedSpeed = message.params.achievedSpeed));
    } else if (message.method === "LiveChanged" && this.status === "open" && this.snapshot) {
      this.#emit("snapshot", (this.snapshot = applyLiveChanged(this.snapshot, message.params)));
    }
  }

  #receiveFrame(bytes: Uint8Array): void {
    const frame = this.#frames.decode(bytes);
    if (frame.kind === "density") this.#emit("density", (this.density = frame));
    else this.#emit("bodies", (this.bodies = frame));
  }

  #setStatus(status: ConnectionStatus): void {
    if (status !== this.status) this.#emit("status", (this.status = status));
  }

  #emit<Name extends keyof HubEvents>(name: Name, value: HubEvents[Name]): void {
    for (const listener of this.#listeners[name]) listener(value);
  }
}

/** A client that holds its first snapshot. Rejects if the server cannot be reached now. */
export function connect(url: string | URL): Promise<HubClient & { snapshot: Snapshot }> {
  return new Promise((resolve, reject) => {
    const client = new HubClient(url);
    const stop = client.on("status", (status) => {
      stop();
      if (status === "open") return resolve(client as HubClient & { snapshot: Snapshot });
      client.close();
      reject(new Error(`No Endgate server let this client in at ${new URL(url).origin}.`));
    });
  });
}
