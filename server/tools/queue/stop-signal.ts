import { STOP_SIGNALS } from "../../common/signals.js";

/** npm passes on a Ctrl+C that the terminal has sent already, so one press may arrive twice. */
const ECHO_MS = 500;

/** Resolves at the first signal to stop. A later one ends the process as it normally would. */
export function stopRequest(): Promise<void> {
  return new Promise((resolve) => {
    const hear = (): void => {
      resolve();
      setTimeout(() => STOP_SIGNALS.forEach((name) => process.off(name, hear)), ECHO_MS).unref();
    };
    STOP_SIGNALS.forEach((name) => process.on(name, hear));
  });
}
