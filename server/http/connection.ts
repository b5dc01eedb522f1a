import type { Socket } from "node:net";
import type { WebSocket } from "ws";
import { SILENT_SECONDS_UNTIL_AWAY, SILENT_SECONDS_UNTIL_CUT_OFF } from "../common/limits.ts";
import type { ClientConnection, RoomChannel } from "../lobby/room-handle.ts";
import type { Metrics } from "./metrics.ts";
import { SUBPROTOCOLS } from "../protocol/messages.ts";
import { EMPTY_PART, encodePart, PART_BYTES } from "../protocol/message-parts.ts";

/** A client with more than this on its way to it is behind, and gets no updates until half has arrived. */
export const MAX_UNREAD_BYTES = 512 * 1024;
const MAX_OPEN_REQUESTS = 8;
/** A few further requests are read and held, so that the pongs behind them are heard. The rest wait in the socket. */
const MAX_WAITING = { requests: 64, characters: 64 * 1024 };
const PING_EVERY_SECONDS = 3;
const UNSUPPORTED_DATA = 1003;

/**
 * One socket, with back-pressure both ways. Pings carry the count of bytes sent and pongs bring it back, which
 * shows how far the client has really read; `bufferedAmount` misses the megabytes that kernels and proxies hold.
 */
export class Connection implements ClientConnection {
  readonly #room: RoomChannel;
  readonly #waiting: string[] = [];
  /** For each request that awaits its answer, what stops its clock. */
  readonly #openRequests: (() => void)[] = [];
  readonly #bytes = { sent: 0, pinged: 0, read: 0 };
  #isBehind = false;
  #silentSeconds = 0;

  /** `tcp` carries the socket. Its bytes show that a client is there while a long message holds up its pongs. */
  constructor(
    private readonly socket: WebSocket,
    join: (connection: ClientConnection) => RoomChannel,
    private readonly metrics: Metrics,
    tcp: Socket,
  ) {
    this.#room = join(this);
    tcp.prependListener("data", () => this.#noteActivity());
    socket.on("message", (data, isBinary) => {
      if (isBinary) return socket.close(UNSUPPORTED_DATA, "The hub takes JSON-RPC text only.");
      this.#waiting.push(data.toString());
      this.#applyBackPressure();
    });
    socket.on("ping", (data) => {
      if (socket.bufferedAmount < MAX_UNREAD_BYTES) socket.pong(data);
    });
    socket.on("pong", (data) => {
      this.#bytes.read = Math.max(this.#bytes.read, Number(data.toString()) || 0);
      this.#applyBackPressure();
    });
    // `ws` has already closed the socket with the fitting code; without a listener the error would end the process.
    socket.on("error", () => {});
    const pingTimer = setInterval(() => this.#checkSilence(), PING_EVERY_SECONDS * 1000).unref();
    socket.on("close", () => {
      clearInterval(pingTimer);
      this.#applyBackPressure();
    });
  }

  push(bytes: Uint8Array, isBinary: boolean): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    const inParts = this.#takesParts && bytes.length > PART_BYTES;
    // Pings go between the pieces of a long message, so that a slow reader is heard all along.
    for (let start = 0, isLast = false; !isLast; start += PART_BYTES) {
      const piece = bytes.subarray(start, start + PART_BYTES);
      isLast = start + PART_BYTES >= bytes.length;
      const sent = isLast ? () => this.#applyBackPressure() : undefined;
      if (inParts) this.socket.send(encodePart(piece, isLast, isBinary), sent);
      else this.socket.send(piece, { binary: isBinary, fin: isLast }, sent);
      this.#bytes.sent += piece.length;
      if (this.#bytes.sent - this.#bytes.pinged >= PART_BYTES) this.#ping();
    }
    this.metrics.sentBytes.inc(bytes.length);
    this.#applyBackPressure();
  }

  answer(text: string | null): void {
    this.#openRequests.shift()?.();
    if (text !== null) this.push(Buffer.from(text), false);
    this.#applyBackPressure();
  }

  close(code: number, sentence: string): void {
    this.#waiting.length = 0;
    this.socket.removeAllListeners("message").close(code, sentence);
    this.#applyBackPressure();
  }

  get #takesParts(): boolean {
    return this.socket.protocol === SUBPROTOCOLS.parts;
  }

  get #isClogged(): boolean {
    return this.socket.readyState === this.socket.OPEN && this.socket.bufferedAmount > MAX_UNREAD_BYTES;
  }

  #ping(): void {
    this.socket.ping(String((this.#bytes.pinged = this.#bytes.sent)));
  }

  /** A network that drops closes no socket. Seconds are counted, so that this machine's sleep is no silence. */
  #checkSilence(): void {
    // While a busy room keeps this socket from being read, the silence is not the client's.
    if (!this.socket.isPaused || this.#isClogged) {
      this.#silentSeconds += PING_EVERY_SECONDS;
      if (this.#silentSeconds === SILENT_SECONDS_UNTIL_AWAY) this.#room.setAway(true);
    }
    if (this.#silentSeconds >= SILENT_SECONDS_UNTIL_CUT_OFF) return this.socket.terminate();
    this.#ping();
    if (this.#takesParts) this.socket.send(EMPTY_PART);
  }

  #noteActivity(): void {
    if (this.#silentSeconds >= SILENT_SECONDS_UNTIL_AWAY) this.#room.setAway(false);
    this.#silentSeconds = 0;
  }

  #applyBackPressure(): void {
    const { socket } = this;
    const unread = Math.max(socket.bufferedAmount, this.#bytes.sent - this.#bytes.read);
    const isBehind = unread > (this.#isBehind ? MAX_UNREAD_BYTES / 2 : MAX_UNREAD_BYTES);
    if (isBehind !== this.#isBehind) this.#room.setBehind((this.#isBehind = isBehind));

    // Pongs cannot be read from a paused socket, so requests wait on the send buffer alone.
    const free = this.#isClogged ? 0 : MAX_OPEN_REQUESTS - this.#openRequests.length;
    for (const text of this.#waiting.splice(0, free)) {
      this.#openRequests.push(this.metrics.replySeconds.startTimer());
      this.#room.request(text);
    }
    const isFull =
      this.#waiting.length > MAX_WAITING.requests ||
      this.#waiting.reduce((sum, { length }) => sum + length, 0) > MAX_WAITING.characters;
    if (isFull) socket.pause();
    else if (socket.readyState !== socket.CLOSED) socket.resume();
    // What a client sent before it hung up is still carried out.
    else if (this.#waiting.length === 0) this.#room.leave();
  }
}
