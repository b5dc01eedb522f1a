/** What one pass over a message's text shows, before anything is built from it. */
export interface Outline {
  isBatch: boolean;
  /** By request, the id as it is written, since parsing rounds a long number. A long string is left out. */
  ids: (string | undefined)[];
}

const ID_MEMBER =
  /"(?:i|\\u0069)(?:d|\\u0064)"\s*:\s*(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|"(?:[^"\\]|\\.){0,256}")/y;

/** The text need not be JSON. Only the first `maxRequests` of a batch get their ids. */
export function outline(text: string, maxRequests: number): Outline {
  const isBatch = /^\s*\[/.test(text);
  const found: Outline = { isBatch, ids: [] };
  let [depth, request, inString] = [0, 0, false];
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (inString) {
      if (character === "\\") index++;
      else inString = character !== '"';
    } else if (character === '"') {
      inString = true;
      if (depth !== (isBatch ? 2 : 1) || request >= maxRequests) continue;
      ID_MEMBER.lastIndex = index;
      found.ids[request] = ID_MEMBER.exec(text)?.[1] ?? found.ids[request];
    } else if (character === "[" || character === "{") depth++;
    else if (character === "]" || character === "}") depth--;
    else if (character === "," && isBatch && depth === 1) request++;
  }
  return found;
}
