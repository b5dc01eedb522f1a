// Names a key press in the same way on every layout and platform.

type KeyPress = Pick<
  KeyboardEvent,
  "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey" | "getModifierState"
>;

const US_PUNCTUATION: Record<string, string> = {
  Comma: ",",
  Period: ".",
  BracketLeft: "[",
  BracketRight: "]",
  Minus: "-",
  Equal: "=",
};

/** What a layout in another script types, or an input method reports. */
const NOT_LATIN = /^([^ -~\p{Script=Latin}]+|Process)$/u;

/** What the key types or, where that is not Latin, what it would type on a US keyboard. */
function characterOf({ key, code }: KeyPress): string {
  if (key === " ") return "Space";
  if (NOT_LATIN.test(key)) return /^Key(.)$/.exec(code)?.[1] ?? US_PUNCTUATION[code] ?? key;
  return key.length === 1 ? key.toUpperCase() : key;
}

/**
 * The names under which a press may be bound, best first: its place ("KeyW"), then its character ("Z").
 * With Ctrl, or Command on a Mac, it has one name, such as "Mod+Shift+Z".
 */
export function keyNamesOf(press: KeyPress, isApple: boolean): string[] {
  const character = characterOf(press);
  if (press.getModifierState("AltGraph")) return [character];
  if (press.altKey || (isApple ? press.ctrlKey : press.metaKey)) return [];
  if (press.ctrlKey || press.metaKey) return [`Mod+${press.shiftKey ? "Shift+" : ""}${character}`];
  // Many layouts need Shift for a full stop or a plus, so it is no part of a character's name.
  return [press.shiftKey ? `Shift+${press.code}` : press.code, character];
}
