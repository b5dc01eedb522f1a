/** Two villages on one seed and wave: a slab of solid wall, and spaced walls with traps and fire before them. */
import { readFileSync } from "node:fs";
import { editSave, must } from "../play.ts";
import { fight } from "./set-piece.ts";

export const POOL = 65_536;

const read = (path) => JSON.parse(readFileSync(new URL(`../../fixtures/${path}`, import.meta.url), "utf8"));
export const SLAB = read("v1/slab.json");
export const DEPTH = read("depth-wave-14.json");

export function load(game, save, edit?) {
  must(game, "save.load", { save });
  if (edit) editSave(game, edit);
}

export const drill = (game, waveSize) => fight(game, { waveSize, spawnRate: 512 });
