/** Builds a save's run aside, without touching the game. */
import type { Content } from "../../content/files.ts";
import { quote } from "../../content/validation.ts";
import { refuse, type Result, succeed } from "../common/result.ts";
import { freshHero } from "../rules/fresh-run.ts";
import type { Session } from "../session/session.ts";
import type { Run, RunContext } from "../state/run.ts";
import { missingContent } from "./missing-content.ts";
import type { Save } from "./save.ts";
import { paymentFaults, repriced } from "./save-payments.ts";
import { duplicateFaults, runFaults } from "./validate-run.ts";

const MISSING_NAMED = 8;

export interface Restored {
  context: RunContext;
  tick: number;
}

export function restoreSave(session: Session, save: Save): Result<Restored> {
  const { content, tick } = save;
  const sameContent = content.digest === session.contentDigest;
  const reason = sameContent ? "invalid_save" : "content_mismatch";
  const subject = sameContent
    ? "The save"
    : `The save was made with other content, ${quote(content.name)}, and`;

  const missing = [...new Set(missingContent(session.content, save))];
  if (missing.length > 0) {
    const more = missing.length > MISSING_NAMED ? ` and ${missing.length - MISSING_NAMED} more` : "";
    return refuse(
      reason,
      `${subject} needs what this game lacks: ${missing.slice(0, MISSING_NAMED).join(", ")}${more}.`,
    );
  }

  const context = {
    content: session.content,
    map: session.mapFor(save.seed),
    run: runFrom(session, save),
  };
  const [fault] = faultsOf(save, context, sameContent);
  if (fault) return refuse(reason, `${subject} makes no sense${sameContent ? "" : " here"}: ${fault}.`);
  return succeed({ context: sameContent ? context : { ...context, run: repriced(context) }, tick });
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
function runFrom(session: Session, saved: Run): Run {
  return {
    seed: saved.seed,
    status: saved.status,
    currentWave: saved.currentWave,
    waveAttempt: saved.waveAttempt,
    energy: saved.energy,
    energyAdvance: saved.energyAdvance,
    scoutingLevel: saved.scoutingLevel,
    milestones: [...new Set(saved.milestones)],
    killedEnemies: saved.killedEnemies,
    nextBuildingNumber: saved.nextBuildingNumber,
    retry: saved.retry,
    beforeDrill: saved.beforeDrill && runFrom(session, saved.beforeDrill),
    village: saved.village,
    roster: session.content.characters.roster.map(
      (kind) => saved.roster.find(({ id }) => id === kind.id) ?? freshHero(kind),
    ),
  };
}
