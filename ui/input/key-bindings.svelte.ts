// The keys as this player has set them.
import { browserStore } from "../common/browser-storage.ts";
import { IS_APPLE, keyLabel } from "./key-labels.svelte.ts";
import { decodeKeyMap, DEFAULT_KEYS, encodeKeyMap, type KeyAction, type KeyMap } from "./key-map.ts";

class KeyBindings {
  map: KeyMap = $state.raw(decodeKeyMap(browserStore.getJson("keys")));
  readonly isChanged = $derived(encodeKeyMap(this.map) !== null);

  set(map: KeyMap): void {
    this.map = map;
    browserStore.set("keys", encodeKeyMap(map));
  }

  reset = (): void => this.set(DEFAULT_KEYS);
}

export const keyBindings = new KeyBindings();

/** What is printed on the action's key. */
export function keyOf(action: KeyAction): string {
  const keys = keyBindings.map[action];
  // A Mac has its own habit for Redo.
  return keyLabel((IS_APPLE && keys.find((key) => key === "Mod+Shift+Z")) || (keys[0] ?? ""));
}

/** A tip that ends in its key. */
export const withKey = (tip: string, action: KeyAction): string => `${tip} (${keyOf(action)})`;
