import { maxBy } from "../../common/statistics.ts";
import type { CommandSequence, GetSnapshot } from "./bot.ts";
import type { Strategy } from "./strategies.ts";

/** Those that tell against a Tide, the best first. */
// prettier-ignore
const AGAINST_TIDES = [
  "cluster_shells", "second_wind", "wildfire", "arrow_storm", "loose_powder", "ricochet", "funeral_pyres",
  "carcass_shot", "sweeping_blows", "giant_slayer", "airburst", "flashpoint", "shatter", "bodkins", "naphtha",
  "buttresses", "deep_magazine", "horn_of_ruin", "kindled_arrows", "mined_walls", "thorned_walls", "murder_holes",
];

/** Takes every pick that is waiting: of the strategy's school if it has one, and otherwise the best against a Tide. */
export function* chooseRelics(getSnapshot: GetSnapshot, { relicSchool }: Strategy): CommandSequence {
  for (;;) {
    const best = maxBy(getSnapshot().relicOffer?.choices ?? [], ({ relicId, school }) => {
      const place = AGAINST_TIDES.indexOf(relicId);
      const worth = place < 0 ? 0 : AGAINST_TIDES.length - place;
      return school === relicSchool ? 2 * worth + AGAINST_TIDES.length / 2 : worth;
    });
    if (!best || !(yield best.action)) return;
  }
}
