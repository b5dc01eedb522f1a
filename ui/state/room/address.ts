// Which room this page is in, and by which key. The key is taken out of the address, so that it is safe to show.
import { linkTo, onOrigin, readLink } from "../../../server/protocol/links.ts";
import { tabStore } from "../../common/browser-storage.ts";
import { rememberedKeys } from "./access-keys.ts";

/** After this, a page that was to be left is taken to have stayed. */
const LEAVING_MS = 10_000;

const { roomId, key: given } = readLink(location.href);
const storageName = `key.${roomId ?? ""}`;
let leavingUntilMs = 0;

/** A page that is reloaded or gone back to keeps its role. One that is opened anew takes the greatest. */
function chooseKey(): string | null {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const [ofTab, ofBrowser] = [tabStore.get(storageName), rememberedKeys(roomId)[0] ?? null];
  return given ?? (navigation?.type === "navigate" ? (ofBrowser ?? ofTab) : (ofTab ?? ofBrowser));
}

const key = chooseKey();

/** A browser that forbids storage keeps the key after `#`, or a reload would lose it. */
function hideKey(): void {
  const address = new URL(location.href);
  const fragment = new URLSearchParams(address.hash.slice(1));
  address.searchParams.delete("key");
  if (tabStore.set(storageName, key) || key === null) fragment.delete("key");
  else fragment.set("key", key);
  address.hash = fragment.toString();
  history.replaceState(null, "", address);
}

hideKey();
// A link that differs from the address only after `#` loads no page by itself.
addEventListener("hashchange", () => readLink(location.href).key && location.reload());
addEventListener("pageshow", () => (leavingUntilMs = 0));

export const currentRoom = { roomId, key, link: linkTo(location.origin, roomId, key) };

/** The old page still takes clicks while the next one loads. */
export const isNavigating = (): boolean => performance.now() < leavingUntilMs;

/** Stays on the origin that this page came by, whichever one the server offers to friends. */
export function goTo(link: string, fragment: Record<string, number> = {}): void {
  leavingUntilMs = performance.now() + LEAVING_MS;
  const more = Object.entries(fragment).map(([name, value]) => `&${name}=${value}`);
  location.assign(onOrigin(link, location.origin) + more.join(""));
}
