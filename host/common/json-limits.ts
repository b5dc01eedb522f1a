import { LIMITS } from "./limits.ts";

/** The index of the quote that closes the string which opens at `start`, or the text's end. */
export function endOfJsonString(text: string, start: number): number {
  let index = start + 1;
  while (index < text.length && text[index] !== '"') index += text[index] === "\\" ? 2 : 1;
  return index;
}

/**
 * The limit that JSON text is past, in words that follow "it", or null. It builds nothing, where `JSON.parse`
 * takes seconds and hundreds of megabytes over 15 MB of brackets. Text that is not JSON is left to the parser.
 */
export function exceededJsonLimit(text: string, maxValues: number = LIMITS.jsonValues): string | null {
  /** How many keys each open list or object has. */
  const open: number[] = [];
  let keys = 0;
  let values = 0;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') index = endOfJsonString(text, index);
    else if (character === ",") values++;
    else if (character === ":") keys++;
    else if (character === "]" || character === "}") keys = open.pop() ?? 0;
    else if (character === "[" || character === "{") {
      open.push(keys);
      keys = 0;
      values++;
    }
    if (open.length > LIMITS.jsonDepth) return `nests more than ${LIMITS.jsonDepth} levels deep`;
    if (keys > LIMITS.jsonKeys) return `has an object of more than ${LIMITS.jsonKeys} keys`;
    if (values > maxValues) return `holds more than ${maxValues} values`;
  }
  return null;
}
