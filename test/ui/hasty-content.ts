import { stockContentFiles } from "../../host/index.ts";

/** The stock content, in which a small wave soon meets the first kind of tower and dies. */
export function hastyContent() {
  const files = JSON.parse(JSON.stringify(stockContentFiles()));
  for (const goblin of files["goblins.json"].templates) goblin.metersPerSecond = 8;
  Object.assign(files["structures.json"].towers[0].tiers[0].ability, { rangeMeters: 96, damage: 100 });
  return files;
}

/** The same, with small Tides, frail warlords, and frail bosses without charms. */
export function hastyCampaign() {
  const files = hastyContent();
  for (const difficulty of Object.values<object>(files["campaign.json"].difficulties))
    Object.assign(difficulty, { tideSizes: [200, 20, 20, 20, 20] });
  for (const goblin of files["goblins.json"].templates)
    if (goblin.boss || goblin.id === "GoblinWarlord") Object.assign(goblin, { hp: 50, charms: undefined });
  return files;
}
