import ReconnectingWebSocket from "partysocket/ws";
import NodeWebSocket from "ws";
import type { MethodWithoutParams, RunTimeMethod, Snapshot } from "../../host/index.ts";
import { DISCONNECTED, PendingCalls, type Reply } from "./calls.ts";
import { type BodyFrame, type DeathsFrame, type DensityFrame, FrameDecoder } from "./frames/decoder.ts";
import { hubAddress } from "./links.ts";
import { applyLiveChanged } from "./snapshot-patch.ts";
import {
  CLOSE_CODES,
  MAX_GUEST_MESSAGE_BYTES,
  MAX_MESSAGE_BYTES,
  notification,
  SUBPROTOCOLS,
} from "./messages.ts";
import { MessagePartJoiner } from "./message-parts.ts";
import type { HubMethods, RoomView, You } from "./rooms.ts";
import { snapToTiles, type ViewRequest, viewKey } from "./view-rectangle.ts";
import { SilenceWatchdog } from "./watchdog.ts";

/** `open` means that the snapshot is current. */
export type ConnectionStatus = "connecting" | "open" | "reconnecting" | "closed";

export interface HubEvents {
  status: ConnectionStatus;
  snapshot: Snapshot;
  bodies: BodyFrame;
  density: DensityFrame;
  deaths: DeathsFrame;
  pace: number | null;
  room: RoomView;
}

const BACK_OFF = { minReconnectionDelay: 250, reconnectionDelayGrowFactor: 1.6, maxReconnectionDelay: 5000 };

/** A slow link needs several round trips to open a socket. */
const OPENING_MS = 10_000;

const FINAL_CODES: number[] = [CLOSE_CODES.unwelcome, CLOSE_CODES.badLink];

/** A connection that keeps the game's state current, and comes back by itself until it is closed. */
export class HubClient {
  status: ConnectionStatus = "connecting";
  snapshot: Snapshot | null = null;
  bodies: BodyFrame | null = null;
  density: DensityFrame | null = null;
  /** Null unless `setView` has asked for them. */
  deaths: DeathsFrame | null = null;
  /** The speed that an overloaded server manages; null while it keeps up. */
  achievedSpeed: number | null = null;
  room: RoomView | null = null;
  you: You | null = null;
  /** How the last socket ended, until another has caught up. */
  lastClose: { code: number; reason: string } | null = null;
  /** Of all messages, counting text by its length. Pings, and what stands for them, do not count. */
  receivedBytes = 0;

  readonly #socket: ReconnectingWebSocket;
  readonly #calls = new PendingCalls();
  readonly #frames = new FrameDecoder();
  readonly #listeners: { [Name in keyof HubEvents]: Set<(value: HubEvents[Name]) => void> } = {
    status: new Set(),
    snapshot: new Set(),
    bodies: new Set(),
    density: new Set(),
    deaths: new Set(),
    pace: new Set(),
    room: new Set(),
  };
  readonly #watchdog = new SilenceWatchdog(() => this.#socket.reconnect());
  #parts = new MessagePartJoiner();
  #view: ViewRequest | null = null;
  #name: string | undefined;

  /** `url` is a link to a room, such as the one that `endgate serve` prints. The others there see `name`. */
  constructor(url: string | URL, { name }: { name?: string } = {}) {
    this.#name = name;
    this.#socket = new ReconnectingWebSocket(...hubAddress(url, SUBPROTOCOLS.parts), {
      ...BACK_OFF,
      connectionTimeout: OPENING_MS,
      WebSocket: globalThis.WebSocket ?? NodeWebSocket,
      // A command is never replayed into a game that has moved on.
      maxEnqueuedMessages: 0,
    });
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => {
      this.#watchdog.reset();
      this.#parts = new MessagePartJoiner();
      this.#catchUp();
    };
    this.#socket.onmessage = ({ data }) => {
      this.#watchdog.reset();
      const message = typeof data === "string" ? data : this.#parts.take(new Uint8Array(data));
      if (typeof message === "string") this.#receiveText(message);
      else if (message) this.#receiveFrame(message);
    };
    this.#socket.onclose = ({ code, reason }) => {
      this.#watchdog.stop();
      this.#calls.abandonAll();
      if (this.status === "closed") return;
      this.lastClose = { code, reason };
      if (!FINAL_CODES.includes(code)) return this.#setStatus("reconnecting");
      this.close();
    };
  }

  /** The server's sentence, if it has shown this client out for good. */
  get farewell(): string | null {
    return this.lastClose && FINAL_CODES.includes(this.lastClose.code) ? this.lastClose.reason : null;
  }

  /** Returns the function that stops listening. */
  on<Name extends keyof HubEvents>(name: Name, listener: (value: HubEvents[Name]) => void): () => void {
    this.#listeners[name].add(listener);
    return () => void this.#listeners[name].delete(listener);
  }

  /** A refusal or a lost connection is a value. When this resolves, `snapshot` shows what the call did. */
  call<M extends keyof HubMethods>(
    method: M,
    params: HubMethods[M]["params"],
  ): Promise<Reply<HubMethods[M]["result"]>>;
  call<M extends MethodWithoutParams<HubMethods>>(
    method: M,
    params?: undefined,
  ): Promise<Reply<HubMethods[M]["result"]>>;
  /** For a method that is known only at run time, such as an action's. Only the server checks it. */
  call<Name extends string>(method: RunTimeMethod<Name>, params?: unknown): Promise<Reply>;
  call(method: string, params?: unknown): Promise<Reply> {
    return new Promise((resolve) => this.#request(method, params, resolve));
  }

  /** The name lasts through reconnections. */
  setName(name: string): Promise<Reply> {
    return new Promise((resolve) => this.#join(name, resolve));
  }

  /** Says where the client is looking. It is cheap enough to call on every frame. */
  setView({ statuses, deaths, ...view }: ViewRequest): void {
    const tiles = snapToTiles(view);
    const last = this.#view;
    if (last && viewKey(last) === viewKey(tiles) && last.statuses === statuses && last.deaths === deaths)
      return;
    this.#view = { ...tiles, statuses, deaths };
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
    this.#watchdog.stop();
    this.#socket.close();
  }

  #request(method: string, params: unknown, settle: (reply: Reply) => void): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return settle(DISCONNECTED);
    // Until the server has told the role, only the smaller limit is sure.
    const maxBytes = this.you?.role === "owner" ? MAX_MESSAGE_BYTES : MAX_GUEST_MESSAGE_BYTES;
    const text = this.#calls.open(method, params, maxBytes, settle);
    if (text !== null) this.#socket.send(text);
  }

  #sendView(): void {
    if (!this.#view || this.#socket.readyState !== this.#socket.OPEN) return;
    this.#socket.send(notification("view.set", this.#view));
  }

  #join(name: string | undefined, settle?: (reply: Reply) => void): void {
    this.#request("room.join", { name }, (reply) => {
      if (reply.ok) {
        const { you, room } = reply.value as HubMethods["room.join"]["result"];
        [this.#name, this.you] = [name, you];
        this.#emit("room", (this.room = room));
      } else if (reply.reason === "invalid_params" && !this.you) this.#join(undefined);
      settle?.(reply);
    });
  }

  #catchUp(): void {
    this.#emit("pace", (this.achievedSpeed = null));
    this.#sendView();
    this.#join(this.#name);
    this.#request("state.live", undefined, (reply) => {
      if (!reply.ok) return;
      this.snapshot = reply.value as Snapshot;
      this.lastClose = null;
      this.#setStatus("open");
      this.#emit("snapshot", this.snapshot);
    });
  }

  #receiveText(text: string): void {
    this.receivedBytes += text.length;
    const message = JSON.parse(text);
    if ("id" in message) this.#calls.settle(message);
    else if (message.method === "RoomChanged") this.#emit("room", (this.room = message.params));
    else if (message.method === "PaceChanged") {
      this.#emit("pace", (this.achievedSpeed = message.params.achievedSpeed));
    } else if (message.method === "LiveChanged" && this.status === "open" && this.snapshot) {
      this.#emit("snapshot", (this.snapshot = applyLiveChanged(this.snapshot, message.params)));
    }
  }

  #receiveFrame(bytes: Uint8Array): void {
    this.receivedBytes += bytes.length;
    const frame = this.#frames.decode(bytes);
    if (frame.kind === "density") this.#emit("density", (this.density = frame));
    else if (frame.kind === "deaths") this.#emit("deaths", (this.deaths = frame));
    else this.#emit("bodies", (this.bodies = frame));
  }

  #setStatus(status: ConnectionStatus): void {
    if (status !== this.status) this.#emit("status", (this.status = status));
  }

  #emit<Name extends keyof HubEvents>(name: Name, value: HubEvents[Name]): void {
    for (const listener of this.#listeners[name]) listener(value);
  }
}
