// What is printed on this player's keys.
import { SvelteMap } from "svelte/reactivity";

export const IS_APPLE = /Mac|iPhone|iPad|iPod/.test(navigator.platform);
export const UNDO_KEY = IS_APPLE ? "⌘Z" : "Ctrl+Z";
export const REDO_KEY = IS_APPLE ? "⇧⌘Z" : "Ctrl+Y";

const labels = new SvelteMap<string, string>();

/** A keyboard in another script has the US letters printed on it too, so only ASCII is noted. */
export function rememberKeyLabel(code: string, character: string): void {
  if (code.startsWith("Key") && /^[!-~]$/.test(character)) labels.set(code, character.toUpperCase());
}

/** "KeyW" is W on most keyboards and Z on a French one. Any other name is its own label. */
export const keyLabel = (name: string): string => labels.get(name) ?? name.replace(/^Key/, "");

// Only Chromium tells the layout, and only to a secure page. Elsewhere it is learnt from the keys as they are pressed.
const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };
keyboard?.getLayoutMap().then(
  (layout) => layout.forEach((character, code) => rememberKeyLabel(code, character)),
  () => undefined,
);
