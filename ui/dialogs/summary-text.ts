// What the summary says of a run, in its dialog and in its picture.
import type { Snapshot } from "../../server/protocol/index.ts";
import { formatNumber, formatTime } from "../common/format.ts";
import { setupOf } from "../state/run-setup.ts";

/** All that a friend needs to play the same run. */
export function settingOf(game: Snapshot): string {
  const { difficulty, omens } = setupOf(game);
  const names = [difficulty, ...omens, game.campaign.tribe, game.map.landform].flatMap(
    (it) => it?.name ?? [],
  );
  return [...names, `seed ${game.run.seed}`].join(" · ");
}

export function totalsOf({ summary }: Snapshot): [figure: string, meaning: string][] {
  return [
    [formatNumber(summary.killed), "slain"],
    [formatTime(summary.ticks), "of battle"],
    [`${summary.firstTries} of ${summary.waves.length}`, "at the first try"],
    [formatNumber(summary.losses), summary.losses === 1 ? "loss" : "losses"],
  ];
}
