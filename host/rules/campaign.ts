/** The omens and the tribe under which a run is played. */
import type { Content } from "../../content/files.ts";
import type { Omen, Tribe } from "../../content/schemas/campaign.ts";
import { quote } from "../../content/validation.ts";
import { memoFor } from "../common/memo.ts";
import { pickWeighted, randomStream } from "../common/random.ts";
import { refuse, type Result, succeed } from "../common/result.ts";
import type { RunContext } from "../state/run.ts";

/** In the content's order. */
export function omensOf({ content, run }: RunContext): Omen[] {
  return (content.campaign?.omens ?? []).filter(({ id }) => run.omens.includes(id));
}

/** The ids as a run holds them: once each, in the content's order. */
export function checkOmens({ campaign }: Content, ids: readonly string[]): Result<string[]> {
  const known = (campaign?.omens ?? []).map(({ id }) => id);
  const stray = ids.find((id) => !known.includes(id));
  if (stray !== undefined) return refuse("unknown_id", `There is no omen ${quote(stray)}.`);
  return succeed(known.filter((id) => ids.includes(id)));
}

export function tribeOf({ content, run: { seed } }: RunContext): Tribe | null {
  const tribes = content.campaign?.tribes ?? [];
  if (tribes.length === 0) return null;
  return memoFor(content)("tribe", [seed], () => pickWeighted(randomStream(seed, "tribe"), tribes, () => 1));
}

/** What the run's omens together multiply this by. */
export function omenFactor(
  context: RunContext,
  field: "sizePercent" | "rewardPercent" | "scorePercent",
): number {
  return omensOf(context).reduce((factor, omen) => (factor * omen[field]) / 100, 1);
}
