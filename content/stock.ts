import campaign from "./stock/campaign.json" with { type: "json" };
import characters from "./stock/characters.json" with { type: "json" };
import economy from "./stock/economy.json" with { type: "json" };
import goblins from "./stock/goblins.json" with { type: "json" };
import guide from "./stock/guide.json" with { type: "json" };
import land from "./stock/land.json" with { type: "json" };
import manifest from "./stock/manifest.json" with { type: "json" };
import relics from "./stock/relics.json" with { type: "json" };
import structures from "./stock/structures.json" with { type: "json" };
import waves from "./stock/waves.json" with { type: "json" };

/** A copy of the content that ships with the game, by file name, to edit freely. */
export function stockContentFiles(): Record<string, object> {
  return structuredClone({
    "manifest.json": manifest,
    "campaign.json": campaign,
    "characters.json": characters,
    "economy.json": economy,
    "goblins.json": goblins,
    "guide.json": guide,
    "land.json": land,
    "relics.json": relics,
    "structures.json": structures,
    "waves.json": waves,
  });
}
