/** Builds a save's run aside, without touching the game. */
import { quote } from "../../content/expectation.ts";
import { recruit } from "../roster/recruit.ts";
import { grant, refuse, type Result } from "../router/refusal.ts";
import type { Realm, Run } from "../run/run.ts";
import type { Session } from "../run/session.ts";
import type { Save } from "./format.ts";
import { missingFrom } from "./needs.ts";
import { readSave } from "./reading.ts";
import { paymentFaults, repeats, senseFaults } from "./sense.ts";

const MISSING_NAMED = 8;

export interface Restored extends Pick<Save, "tick" | "killedEnemies"> {
  realm: Realm;
}

export function restore(session: Session, save: unknown): Result<Restored> {
  const read = readSave(save);
  if (!read.ok) return read;
  const { content, tick, killedEnemies } = read.value;
  const sameContent = content.digest === session.contentDigest;
  const reason = sameContent ? "invalid_save" : "content_mismatch";
  const subject = sameContent
    ? "The save"
    : `The save was made with other content, ${quote(content.name)}, and`;

  const missing = [...new Set(missingFrom(session.content, read.value))];
  if (missing.length > 0) {
    const more = missing.length > MISSING_NAMED ? ` and ${missing.length - MISSING_NAMED} more` : "";
    return refuse(
      reason,
      `${subject} needs what this game lacks: ${missing.slice(0, MISSING_NAMED).join(", ")}${more}.`,
    );
  }

  const realm = {
    content: session.content,
    map: session.mapFor(read.value.seed),
    run: runFrom(session, read.value),
  };
  const [fault] = faultsOf(read.value, realm, sameContent);
  if (fault) return refuse(reason, `${subject} makes no sense${sameContent ? "" : " here"}: ${fault}.`);
  return grant({ realm, tick, killedEnemies });
}

function* faultsOf(save: Save, realm: Realm, sameContent: boolean): Generator<string> {
  yield* repeats(
    "character",
    save.roster.map(({ id }) => id),
  );
  yield* senseFaults(realm);
  if (sameContent) yield* paymentFaults(realm);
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
    nextBuildingNumber: saved.nextBuildingNumber,
    retry: saved.retry,
    beforeDrill: saved.beforeDrill && runFrom(session, saved.beforeDrill),
    village: saved.village,
    roster: session.content.characters.roster.map(
      (kind) => saved.roster.find(({ id }) => id === kind.id) ?? recruit(kind),
    ),
  };
}
