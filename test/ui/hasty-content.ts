import { stockContentFiles } from "../../host/index.ts";

/** The stock content, in which a small wave soon meets the first kind of tower and dies. */
export function hastyContent() {
  const files = JSON.parse(JSON.stringify(stockContentFiles()));
  for (const goblin of files["goblins.json"].templates) goblin.metersPerSecond = 8;
  Object.assign(files["structures.json"].towers[0].tiers[0].ability, { rangeMeters: 96, damage: 100 });
  return files;
}
