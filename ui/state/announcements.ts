// Turns what has just happened in the game into alerts and announcements.
import type { BossView, Point, Snapshot } from "../../server/protocol/index.ts";
import { pluralize } from "../common/format.ts";
import { isSeekBetween } from "../common/seeking.ts";
import { BUCKLING_STRAIN } from "../common/strain.ts";
import { camera } from "./camera.svelte.ts";
import { connection } from "./connection.svelte.ts";
import { notices } from "./notices.svelte.ts";
import { panels } from "./open-panels.svelte.ts";
import { battleName } from "./report-text.ts";
import { selection } from "./selection.svelte.ts";
import { guideHidden } from "./settings.svelte.ts";

/** A wall falls cell by cell, and one alarm speaks for all that fall within this time. */
const ALARM_REST_MS = 4000;
const alarmedAtMs = new Map<string, number>();

/** What the player can see is only announced; what is off the screen raises an alert that jumps there. */
function alarm(text: string, places: readonly Point[]): void {
  const unseen = places.find((place) => !camera.sees(place));
  const key = `${text} ${unseen === undefined}`;
  if (places.length === 0 || performance.now() - (alarmedAtMs.get(key) ?? -Infinity) < ALARM_REST_MS) return;
  alarmedAtMs.set(key, performance.now());
  if (unseen) notices.post({ tone: "alarm", text, at: { x: unseen.x, y: unseen.y } });
  else notices.announce(text);
}

const bucklingWalls = ({ wallPieces }: Snapshot): Point[] =>
  wallPieces.filter(({ strain, breached }) => strain >= BUCKLING_STRAIN && !breached);

const lootedZones = ({ looting }: Snapshot): number => looting.filter(({ share }) => share === 1).length;

function reportBattle(before: Snapshot, now: Snapshot): void {
  if (now.wallPieces !== before.wallPieces) {
    const broken = new Set(before.wallPieces.filter((piece) => piece.breached).map((piece) => piece.cellId));
    const fresh = now.wallPieces.filter((piece) => piece.breached && !broken.has(piece.cellId));
    alarm("The wall is breached!", fresh);
    if (bucklingWalls(before).length === 0) alarm("A wall is about to give way!", bucklingWalls(now));
  }
  if (now.objective.hp < before.objective.hp) alarm("The Endgate is under attack!", [now.objective]);
  now.characters.forEach((hero, at) => {
    if (hero.downed && !before.characters[at]?.downed) alarm(`${hero.name} is down!`, [hero]);
  });
  const looted = lootedZones(now);
  if (looted > lootedZones(before)) notices.announce(`${pluralize(looted, "zone")} looted.`);
  for (const boss of before.bosses)
    reportBoss(
      boss,
      now.bosses.find(({ templateId }) => templateId === boss.templateId),
    );
}

function reportBoss({ name, charms }: BossView, now: BossView | undefined): void {
  if (!now) return notices.inform(`${name} has fallen!`);
  if (!charms || !now.charms) return;
  const broke = now.charms.left < charms.left;
  if (now.charms.holding && (broke || !charms.holding))
    notices.post({ tone: "alarm", text: `${name} is immune again!`, at: { x: now.x, y: now.y } });
  else if (broke) notices.inform("A charm is broken!");
}

function report(before: Snapshot, now: Snapshot): void {
  if (now.run.serial !== before.run.serial || now.lastOutcome?.id !== panels.outcome?.id)
    panels.outcome = null;
  if (now.run.serial !== before.run.serial) {
    // A replay changes its run at every jump, and the player is watching one place.
    if (!now.run.playback) camera.showOwnLand();
    return selection.enterMode("select");
  }
  if (now.run.phase === "planning" && selection.aimingHero) selection.enterMode("select");
  if (isSeekBetween(before, now)) return;
  if (now.run.phase === "combat" && before.run.phase === "combat") return reportBattle(before, now);
  if (now.run.phase === "combat") {
    if (selection.tool.mode !== "assign") selection.enterMode("select");
    // The guide has led a new player in close, from where the horde's approach cannot be seen.
    if (now.guidance.step === "fight" && !guideHidden.on && camera.tier === "build") camera.reset();
    notices.announce(`${battleName(now)} begins.`);
  } else if (now.lastOutcome && now.lastOutcome.id !== before.lastOutcome?.id) {
    panels.outcome = now.lastOutcome;
    if (now.lastOutcome.victory && !now.run.playback) panels.dialog ??= "summary";
    for (const notice of notices.shown) notices.dismiss(notice);
  }
}

/** Returns the function that stops it. */
export function startAnnouncements(): () => void {
  let before = connection.game;
  return connection.hub.on("snapshot", (now) => {
    report(before, now);
    before = now;
  });
}

export function jumpToAlarm(): void {
  const notice = notices.shown.find(({ at }) => at);
  if (!notice?.at) return;
  camera.lookAt(notice.at);
  notices.dismiss(notice);
}
