/** Builds a save's run aside, without touching the game. */
import type { Content } from "../../content/files.ts";
import { quote } from "../../content/validation.ts";
import { contentDigest } from "../common/fingerprint.ts";
import { refuse, type Result, succeed } from "../common/result.ts";
import { contextFor, freshHero, type Run, type RunContext, runSchema } from "../state/run.ts";
import { missingContent } from "./missing-content.ts";
import { readGameFile } from "./read-game-file.ts";
import { type Save, SAVE_FORMAT } from "./save.ts";
import { paymentFaults, withCurrentPrices } from "./save-payments.ts";
import { duplicateFaults, runFaults } from "./validate-run.ts";

const MISSING_NAMED = 8;

/** `current` gives the content, and a map that may be used again. */
export function restoreSave(current: RunContext, save: Save): Result<RunContext> {
  const { content } = save;
  const sameContent = content.digest === contentDigest(current.content);
  const reason = sameContent ? "invalid_save" : "content_mismatch";
  const subject = sameContent
    ? "The save"
    : `The save was made with other content, ${quote(content.name)}, and`;

  const missing = [...new Set(missingContent(current.content, save))];
  if (missing.length > 0) {
    const more = missing.length > MISSING_NAMED ? ` and ${missing.length - MISSING_NAMED} more` : "";
    return refuse(
      reason,
      `${subject} needs what this game lacks: ${missing.slice(0, MISSING_NAMED).join(", ")}${more}.`,
    );
  }

  const context = contextFor(current, runFrom(current.content, save));
  const [fault] = faultsOf(save, context, sameContent);
  if (fault) return refuse(reason, `${subject} makes no sense${sameContent ? "" : " here"}: ${fault}.`);
  return succeed(sameContent ? context : { ...context, run: withCurrentPrices(context) });
}

function* faultsOf(save: Save, context: RunContext, sameContent: boolean): Generator<string> {
  for (const { roster } of save.beforeDrill ? [save, save.beforeDrill] : [save]) {
    const listed = roster.map(({ id }) => id);
    yield* duplicateFaults("character", listed);
    if (sameContent) yield* heroListFaults(context.content, listed);
  }
  yield* runFaults(context);
  if (sameContent) yield* paymentFaults(context);
}

/** Under other content, heroes may have come and gone. */
function* heroListFaults({ characters }: Content, listed: readonly string[]): Generator<string> {
  const known = characters.roster.map(({ id }) => id);
  for (const id of listed) if (!known.includes(id)) yield `it lists the unknown character ${quote(id)}`;
  for (const id of known) if (!listed.includes(id)) yield `it leaves out the character ${quote(id)}`;
}

/** Heroes that the content has gained since the save was made join as they would in a fresh run. */
function runFrom(content: Content, saved: Run): Run {
  const fields = Object.keys(runSchema.shape).map((key) => [key, saved[key as keyof Run]]);
  return {
    ...(Object.fromEntries(fields) as Run),
    milestones: [...new Set(saved.milestones)],
    beforeDrill: saved.beforeDrill && runFrom(content, saved.beforeDrill),
    roster: content.characters.roster.map(
      (kind) => saved.roster.find(({ id }) => id === kind.id) ?? freshHero(kind),
    ),
  };
}

/** The run in a save, or in the text of one. */
export function readRun(current: RunContext, input: unknown): Result<RunContext> {
  const read = readGameFile(SAVE_FORMAT, input);
  return read.ok ? restoreSave(current, read.value.contents) : read;
}
