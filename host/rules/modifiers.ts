import { applyModifiers, type ModifiedContent } from "../../content/modifiers.ts";
import type { Modifier } from "../../content/schemas/modifiers.ts";
import { memoFor } from "../common/memo.ts";
import type { RunContext } from "../state/run.ts";
import { omensOf, tribeOf } from "./campaign.ts";
import { heldRelics } from "./relics.ts";

/** The entries of the content that change this run, in the content's order, so the order of picks decides nothing. */
function modifierSources(context: RunContext): { modifiers: readonly Modifier[] }[] {
  const tribe = tribeOf(context);
  return [...(tribe ? [tribe] : []), ...omensOf(context), ...heldRelics(context)];
}

/** The content as the run's modifiers leave it. It is the same object for as long as they are the same. */
export function contentInForce(context: RunContext): ModifiedContent {
  const sources = modifierSources(context);
  return memoFor(context.content)("contentInForce", [sources.length, ...sources], () =>
    applyModifiers(
      context.content,
      sources.flatMap(({ modifiers }) => modifiers),
    ),
  );
}
