/** Builds a save's run aside, without touching the game. */
import { quote } from "../../content/expectation.ts";
import type { Content } from "../../content/files.ts";
import { recruit } from "../roster/recruit.ts";
import { grant, refuse, type Result } from "../router/refusal.ts";
import type { Realm, Run } from "../run/run.ts";
import type { Session } from "../run/session.ts";
import type { Save } from "./format.ts";
import { missingFrom } from "./needs.ts";
import { paymentFaults, repriced } from "./payments.ts";
import { repeats, senseFaults } from "./sense.ts";

const MISSING_NAMED = 8;

export interface Restored {
  realm: Realm;
  tick: number;
}

export function restore(session: Session, save: Save): Result<Restored> {
  const { content, tick } = save;
  const sameContent = content.digest === session.contentDigest;
  const reason = sameContent ? "invalid_save" : "content_mismatch";
  const subject = sameContent
    ? "The save"
    : `The save was made with other content, ${quote(content.name)}, and`;

  const missing = [...new Set(missingFrom(session.content, save))];
  if (missing.length > 0) {
    const more = missing.length > MISSING_NAMED ? ` and ${missing.length - MISSING_NAMED} more` : "";
    return refuse(
      reason,
      `${subject} needs what this game lacks: ${missing.slice(0, MISSING_NAMED).join(", ")}${more}.`,
    );
  }

  const realm = {
    content: session.content,
    map: session.mapFor(save.seed),
    run: runFrom(session, save),
  };
  const [fault] = faultsOf(save, realm, sameContent);
  if (fault) return refuse(reason, `${subject} makes no sense${sameContent ? "" : " here"}: ${fault}.`);
  return grant({ realm: sameContent ? realm : { ...realm, run: repriced(realm) }, tick });
}

function* faultsOf(save: Save, realm: Realm, sameContent: boolean): Generator<string> {
  for (const { roster } of save.beforeDrill ? [save, save.beforeDrill] : [save]) {
    const listed = roster.map(({ id }) => id);
    yield* repeats("character", listed);
    if (sameContent) yield* castFaults(realm.content, listed);
  }
  yield* senseFaults(realm);
  if (sameContent) yield* paymentFaults(realm);
}

/** Under other content, characters may have come and gone. */
function* castFaults({ characters }: Content, listed: readonly string[]): Generator<string> {
  const known = characters.roster.map(({ id }) => id);
  for (const id of listed) if (!known.includes(id)) yield `it lists the unknown character ${quote(id)}`;
  for (const id of known) if (!listed.includes(id)) yield `it leaves out the character ${quote(id)}`;
}

/** Characters that the content has gained since the save was made join as they would in a fresh run. */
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
      (kind) => saved.roster.find(({ id }) => id === kind.id) ?? recruit(kind),
    ),
  };
}
