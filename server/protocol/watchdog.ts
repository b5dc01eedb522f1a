/** With the grace below, a lost connection is noticed within 15 s, also where timers come a second late. */
const SILENCE_MS = 11_000;
/** A program that was busy or frozen may run its timer before it reads what has come meanwhile. */
const GRACE_MS = 1000;

/** Notices that a socket has fallen silent. A network that drops closes none. */
export class SilenceWatchdog {
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onSilence: () => void) {}

  /** Each message sets a timer of its own: a background tab holds back one that repeats for up to a minute. */
  reset(): void {
    this.stop();
    this.#timer = setTimeout(() => (this.#timer = setTimeout(this.onSilence, GRACE_MS)), SILENCE_MS);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
