import type { WebSocket } from "ws";
import { AWAY_SECONDS, GONE_SECONDS } from "../limits.ts";
import type { Guest, Seat } from "../lobby/room.ts";
import type { Metrics } from "../metrics.ts";

/** A client with more than this on its way to it is behind, and gets no updates until half has arrived. */
export const MAX_UNREAD_BYTES = 512 * 1024;
/** Further requests wait in the client's socket. */
const MAX_OPEN_REQUESTS = 8;
const PING_EVERY_BYTES = MAX_UNREAD_BYTES / 8;
const PING_EVERY_SECONDS = 5;
const UNSUPPORTED_DATA = 1003;

/**
 * One socket, with back-pressure both ways. Pings carry the count of bytes sent and pongs bring it back, which
 * shows how far the client has really read; `bufferedAmount` misses the megabytes that kernels and proxies hold.
 */
export class Connection implements Guest {
  readonly #socket: WebSocket;
  readonly #seat: Seat;
  readonly #waiting: string[] = [];
  readonly #metrics: Metrics;
  /** For each request that awaits its answer, what stops its clock. */
  readonly #openRequests: (() => void)[] = [];
  readonly #bytes = { sent: 0, pinged: 0, read: 0 };
  #isBehind = false;
  #silentSeconds = 0;

  constructor(socket: WebSocket, join: (guest: Guest) => Seat, metrics: Metrics) {
    this.#metrics = metrics;
    this.#socket = socket;
    this.#seat = join(this);
    socket.on("message", (data, isBinary) => {
      if (isBinary) return socket.close(UNSUPPORTED_DATA, "The hub takes JSON-RPC text only.");
      this.#hear();
      this.#waiting.push(data.toString());
      this.#regulate();
    });
    socket.on("ping", (data) => {
      if (socket.bufferedAmount < MAX_UNREAD_BYTES) socket.pong(data);
    });
    socket.on("pong", (data) => {
      this.#hear();
      this.#bytes.read = Math.max(this.#bytes.read, Number(data.toString()) || 0);
      this.#regulate();
    });
    // `ws` has already closed the socket with the fitting code; without a listener the error would end the process.
    socket.on("error", () => {});
    const pulse = setInterval(() => this.#checkPulse(), PING_EVERY_SECONDS * 1000).unref();
    socket.on("close", () => {
      clearInterval(pulse);
      this.#regulate();
    });
  }

  push(bytes: Uint8Array, isBinary: boolean): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    this.#socket.send(bytes, { binary: isBinary }, () => this.#regulate());
    this.#bytes.sent += bytes.length;
    this.#metrics.sentBytes.inc(bytes.length);
    if (this.#bytes.sent - this.#bytes.pinged >= PING_EVERY_BYTES) this.#ping();
    this.#regulate();
  }

  answer(text: string | null): void {
    this.#openRequests.shift()?.();
    if (text !== null) this.push(Buffer.from(text), false);
    this.#regulate();
  }

  hangUp(code: number, sentence: string): void {
    this.#waiting.length = 0;
    this.#socket.removeAllListeners("message").close(code, sentence);
    this.#regulate();
  }

  #ping(): void {
    this.#socket.ping(String((this.#bytes.pinged = this.#bytes.sent)));
  }

  /** A network that drops closes no socket. Seconds are counted, so that this machine's sleep is no silence. */
  #checkPulse(): void {
    this.#silentSeconds += PING_EVERY_SECONDS;
    if (this.#silentSeconds === AWAY_SECONDS) this.#seat.setAway(true);
    if (this.#silentSeconds < GONE_SECONDS) this.#ping();
    else this.#socket.terminate();
  }

  #hear(): void {
    if (this.#silentSeconds >= AWAY_SECONDS) this.#seat.setAway(false);
    this.#silentSeconds = 0;
  }

  #regulate(): void {
    const socket = this.#socket;
    const unread = Math.max(socket.bufferedAmount, this.#bytes.sent - this.#bytes.read);
    const isBehind = unread > (this.#isBehind ? MAX_UNREAD_BYTES / 2 : MAX_UNREAD_BYTES);
    if (isBehind !== this.#isBehind) this.#seat.setBehind((this.#isBehind = isBehind));

    // Pongs cannot be read from a paused socket, so requests wait on the send buffer alone.
    const isClogged = socket.readyState === socket.OPEN && socket.bufferedAmount > MAX_UNREAD_BYTES;
    const free = isClogged ? 0 : MAX_OPEN_REQUESTS - this.#openRequests.length;
    for (const text of this.#waiting.splice(0, free)) {
      this.#openRequests.push(this.#metrics.replySeconds.startTimer());
      this.#seat.request(text);
    }
    // What a client sent before it hung up is still carried out.
    if (this.#waiting.length > 0) socket.pause();
    else if (socket.readyState === socket.CLOSED) this.#seat.leave();
    else if (socket.isPaused) socket.resume();
  }
}
