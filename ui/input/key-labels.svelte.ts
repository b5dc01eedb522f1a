// What is printed on this player's keys.
import { SvelteMap } from "svelte/reactivity";

export const IS_APPLE = /Mac|iPhone|iPad|iPod/.test(navigator.platform);

const PRINTED: Record<string, string> = {
  ArrowUp: "↑",
  ArrowLeft: "←",
  ArrowDown: "↓",
  ArrowRight: "→",
  PageUp: "PgUp",
  PageDown: "PgDn",
  "-": "−",
};

const labels = new SvelteMap<string, string>();

/** A keyboard in another script has the US letters printed on it too, so only ASCII is noted. */
export function rememberKeyLabel(code: string, character: string): void {
  if (code.startsWith("Key") && /^[!-~]$/.test(character)) labels.set(code, character.toUpperCase());
}

/** "KeyW" is W on most keyboards and Z on a French one. */
export function keyLabel(name: string): string {
  const [, shift = "", key] = /^Mod\+(Shift\+)?(.+)$/.exec(name) ?? [];
  if (key) return (IS_APPLE ? `${shift && "⇧"}⌘` : `Ctrl+${shift}`) + keyLabel(key);
  return labels.get(name) ?? PRINTED[name] ?? name.replace(/^(Key|Digit)/, "");
}

// Only Chromium tells the layout, and only to a secure page. Elsewhere it is learnt from the keys as they are pressed.
const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };
keyboard?.getLayoutMap().then(
  (layout) => layout.forEach((character, code) => rememberKeyLabel(code, character)),
  () => undefined,
);
