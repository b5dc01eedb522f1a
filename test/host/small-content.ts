import { stockContentFiles } from "../../host/index.ts";

/** The stock content with waves of tens of goblins and Tides of hundreds, for tests that play many waves. */
export function smallContent() {
  const files = stockContentFiles();
  Object.assign(files["waves.json"], { firstSize: 30, sizeGrowth: 1.2 });
  for (const difficulty of Object.values(files["campaign.json"].difficulties))
    difficulty.tideSizes = [200, 400, 600, 800, 1000];
  return files;
}
