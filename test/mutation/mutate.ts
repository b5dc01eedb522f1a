/** Seeded damage to JSON. What is very large or deep is made as text, so that only the product builds it. */
import { deflateRawSync, inflateRawSync } from "node:zlib";

const CONTROLS = "\u009b2J\u202e\u001b[0m\n";
const ODD = [null, true, "", CONTROLS, "__proto__", [], {}, [[]], -1, 0, 0.5, 1e6, 1e12, 2 ** 53, -1e308];
const PACKED_KEYS = ["checkpoint", "step", "result"];
const RAW = "@raw@";

export const pick = (draw, list) => list[draw(0, list.length - 1)];

/** A holder and one of its keys, at any depth. Keys are drawn level by level, so a long list does not take them all. */
function placeIn(draw, holder, key) {
  const value = holder[key];
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  if (keys.length === 0 || draw(0, 6) === 0) return [holder, key];
  const nested = keys.filter((it) => typeof value[it] === "object");
  return placeIn(draw, value, pick(draw, nested.length > 0 && draw(0, 1) ? nested : keys));
}

/** The text of `json` with one thing wrong, and what that is. It grows by about `maxCharacters` at most. */
export function mutate(draw, json, maxCharacters) {
  const root = { json: structuredClone(json) };
  const [holder, key] = placeIn(draw, root, "json");
  const value = holder[key];
  const size = Math.min(maxCharacters, pick(draw, [100, 6000, 150_000, 2_900_000, 15_000_000]));
  const times = (text) => text.repeat(Math.max(1, size / text.length));
  const other = () => {
    const [holder, key] = placeIn(draw, root, "json");
    return JSON.stringify(holder[key]);
  };
  const first = JSON.stringify(Array.isArray(value) ? (value[0] ?? 0) : value);
  const keys = () => Array.from({ length: size / 11 }, (_, n) => `"k${n.toString(36)}":0,`).join("");
  const nudged = () => (typeof value === "number" ? value + pick(draw, [-1, 1, 1000, 1e9]) : `${value}x`);
  const repacked = () => {
    const inner = JSON.parse(inflateRawSync(Buffer.from(value, "base64")));
    return JSON.stringify(deflateRawSync(mutate(draw, inner, maxCharacters).text).toString("base64"));
  };
  const changes = {
    odd: () => JSON.stringify(pick(draw, ODD)),
    nudged: () => JSON.stringify(nudged()),
    swapped: other,
    dropped: () =>
      void (Array.isArray(holder) ? holder.splice(Number(key), 1) : Reflect.deleteProperty(holder, key)),
    "empty objects": () => `[${times("{},")}{}]`,
    repeated: () => `[${times(`${first},`)}${first}]`,
    "unknown keys": () => `{${keys()}${JSON.stringify(CONTROLS)}:0}`,
    nested: () => `${"[".repeat(size / 2)}${"]".repeat(size / 2)}`,
    "long text": () => `"${times("\u202eab")}"`,
    "white space": () => `${times(" \n")}${JSON.stringify(value)}`,
    cut: () => JSON.stringify(value).slice(0, draw(0, 40)),
    repacked,
  };
  const plain = ["odd", "odd", "nudged", "nudged", "swapped", "dropped"];
  const all = Object.keys(changes).filter((it) => it !== "repacked");
  const isPacked = PACKED_KEYS.includes(key) && typeof value === "string";
  const how = isPacked && draw(0, 3) ? "repacked" : pick(draw, draw(0, 1) ? plain : all);
  const raw = changes[how]();
  if (raw !== undefined) holder[key] = RAW;
  const text = (JSON.stringify(root.json) ?? "").replace(`"${RAW}"`, () => raw);
  return { text, what: `${key}: ${how}, ${text.length} characters` };
}
