// The order of the source's folders, and the lint rules that follow from it.
import { readdirSync } from "node:fs";

/**
 * For each folder that has subfolders, its parts from the lowest up. A part imports only from those before it, types
 * included. "*" stands for the folder's own files, but for those that are named.
 * @type {Record<string, string>}
 */
const LAYERS = {
  assembly: "* world routing village horde combat simulation exports index.ts index.threads.ts",
  host: "engine common map state rules battle formats session commands views queries router * tools",
  "host/engine": "built threads * entries",
  "host/tools": "* bots siege compare",
  server: "common protocol content storage stream room lobby http * tools cli",
  "server/protocol": "frames *",
  "server/tools": "* compare drill sweep loadtest queue report",
  ui: "common state audio art map input widgets panels dialogs * lab",
  "ui/state": "room *",
  "ui/audio": "tone.ts synthesis *",
  "ui/map": "gl ground layers portrait *",
  "ui/panels": "heroes labels minimap replay report village campaign command * title",
};

/**
 * @param {string} folder
 * @returns {{ name: string, from: object, to: object }[]}
 */
export function layerRules(folder) {
  const entries = readdirSync(folder, { withFileTypes: true });
  const subfolders = entries
    .filter((it) => it.isDirectory() && it.name !== "node_modules")
    .map(({ name }) => name);
  if (subfolders.length === 0) return [];
  const layers = LAYERS[folder]?.split(" ") ?? [];
  const unplaced = [...subfolders, ...(entries.some((it) => it.isFile()) ? ["*"] : [])].find(
    (it) => !layers.includes(it),
  );
  if (unplaced) throw new Error(`Give ${folder}/${unplaced} its place in scripts/layers.js.`);

  /** @type {(layer: string) => string} */
  const pathOf = (layer) =>
    layer === "*"
      ? `^${folder}/(?!(${layers.filter((it) => it !== "*").join("|")})$)[^/]+$`
      : `^${folder}/${layer}(/|$)`;
  const rules = layers.slice(0, -1).map((layer, index) => ({
    name: `${folder}/${layer} imports only lower layers`,
    from: { path: pathOf(layer) },
    to: { path: layers.slice(index + 1).map(pathOf) },
  }));
  return [...rules, ...subfolders.flatMap((name) => layerRules(`${folder}/${name}`))];
}
