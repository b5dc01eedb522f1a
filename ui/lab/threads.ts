import { CoreLimit } from "../../host/engine/index.ts";

/** Why this page cannot tick on several threads; null if it can. */
export function whyNoThreads(): string | null {
  if (navigator.hardwareConcurrency < 2)
    return "This browser has only one core to use, so threads would gain nothing.";
  if (crossOriginIsolated) return null;
  return isSecureContext
    ? "Threads share memory, which needs the Cross-Origin-Opener-Policy and Cross-Origin-Embedder-Policy headers. This page came without them, perhaps through a proxy that drops them."
    : "Threads share memory, which browsers allow only over HTTPS or on localhost.";
}

/** Powers of two, and then all the cores. */
export function threadChoices(): number[] {
  const most = whyNoThreads() ? 1 : Math.min(navigator.hardwareConcurrency, CoreLimit.Threads);
  const choices = [];
  for (let threads = 1; threads < most; threads *= 2) choices.push(threads);
  return [...choices, most];
}
