import { endOfJsonString } from "../../host/common/json-limits.ts";

/** An `id` key, however it is escaped, with a number or a short string. */
const ID_MEMBER =
  /"(?:i|\\u0069)(?:d|\\u0064)"\s*:\s*(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|"(?:[^"\\]|\\.){0,256}")/y;

export const isBatchText = (text: string): boolean => /^\s*\[/.test(text);

/**
 * The ids of a message's first requests as they are written, since parsing rounds a long number, and a message past
 * the limits is not parsed at all. The text need not be JSON.
 */
export function scanRequestIds(text: string, maxRequests: number): (string | undefined)[] {
  const requestDepth = isBatchText(text) ? 2 : 1;
  const ids: (string | undefined)[] = [];
  let [depth, request] = [0, 0];
  for (let index = 0; index < text.length && request < maxRequests; index++) {
    const character = text[index];
    if (character === '"') {
      ID_MEMBER.lastIndex = index;
      if (depth === requestDepth) ids[request] = ID_MEMBER.exec(text)?.[1] ?? ids[request];
      index = endOfJsonString(text, index);
    } else if (character === "[" || character === "{") depth++;
    else if (character === "]" || character === "}") depth--;
    else if (character === "," && requestDepth === 2 && depth === 1) request++;
  }
  return ids;
}
