import { STOP_SIGNALS } from "../../common/signals.js";

/** npm passes on a Ctrl+C that the terminal has sent already, so one press may arrive twice. */
const DUPLICATE_SIGNAL_MS = 500;

/** Resolves at the first signal to stop. A later one ends the process as it normally would. */
export function waitForStopSignal(): Promise<void> {
  return new Promise((resolve) => {
    const onSignal = (): void => {
      resolve();
      setTimeout(
        () => STOP_SIGNALS.forEach((name) => process.off(name, onSignal)),
        DUPLICATE_SIGNAL_MS,
      ).unref();
    };
    STOP_SIGNALS.forEach((name) => process.on(name, onSignal));
  });
}
