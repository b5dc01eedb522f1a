// Which cues the step from one snapshot to the next calls for. So a friend's orders and a replay are heard too.
import type { CombatEventRow, Point, Snapshot } from "../../server/protocol/index.ts";
import { structureKindOf } from "../common/catalog-lookup.ts";
import { centerOf } from "../common/geometry.ts";
import { isSeekBetween } from "../common/seeking.ts";
import { BUCKLING_STRAIN, strainedOf } from "../common/strain.ts";
import type { Viewport } from "../common/viewport.ts";
import { type Placement, placementOf } from "./soundscape.ts";
import type { CueName } from "./synthesis/cues.ts";

export interface CueTrigger {
  cue: CueName;
  pan: number;
  /** From 0 to 1. */
  gain: number;
}

type Occurrence = [cue: CueName, at?: Point, strength?: number];

/** A wall is heard from this strain on, and at full strength once it buckles. */
const CREAKING_STRAIN = 0.35;
/** A fire is heard when so many catch at once. */
const BLAZE_BODIES = 8;
/** The player must hear of these wherever the camera is. */
const ALARMS: readonly CueName[] = ["breach", "creak", "endgateHit", "heroDown", "bossArrives", "bossFalls"];
const MIN_ALARM_GAIN = 0.7;
const CENTERED: Placement = { pan: 0, nearness: 1 };

const EVENT_CUES: Partial<Record<CombatEventRow["kind"], CueName>> = {
  special: "special",
  power: "power",
  rout: "rout",
  blast: "blast",
  fall: "breach",
  structureDamage: "batter",
  objectiveDamage: "endgateHit",
};

const PROJECTILE_CUES: Record<string, CueName | undefined> = {
  arrow: "arrow",
  shell: "shell",
  frost: "frost",
  magic: "magic",
  gust: "gust",
};

/** Each cue once at most, from where it is loudest. */
export function cuesBetween(before: Snapshot, now: Snapshot, view: Viewport): CueTrigger[] {
  const loudest = new Map<CueName, CueTrigger>();
  for (const [cue, at, strength = 1] of occurrences(before, now)) {
    const { pan, nearness } = at ? placementOf(at, view) : CENTERED;
    const gain = strength * Math.max(Math.sqrt(nearness), ALARMS.includes(cue) ? MIN_ALARM_GAIN : 0);
    if (gain > (loudest.get(cue)?.gain ?? 0)) loudest.set(cue, { cue, pan, gain });
  }
  return [...loudest.values()];
}

function* occurrences(before: Snapshot, now: Snapshot): Generator<Occurrence> {
  if (isSeekBetween(before, now) || now.run.serial !== before.run.serial) return;
  const { lastOutcome } = now;
  if (now.run.phase === "combat") {
    if (before.run.phase !== "combat") yield ["horn"];
    else if (now.run.tick > before.run.tick) yield* fighting(before, now);
    yield* bossChanges(before, now);
    yield* combatEvents(before, now);
  } else if (lastOutcome && lastOutcome.id !== before.lastOutcome?.id) {
    if (lastOutcome.outcome === "failed") yield ["loss"];
    if (lastOutcome.outcome === "cleared") yield [lastOutcome.victory ? "victory" : "clear"];
  } else if (now.relics.length > before.relics.length) yield ["relic"];
  else if (now.run.energy < before.run.energy) yield ["build"];
  else if (now.run.energy > before.run.energy) yield ["salvage"];
}

const burningBodies = ({ fires }: Snapshot): number => fires.reduce((sum, { count }) => sum + count, 0);

function* fighting(before: Snapshot, now: Snapshot): Generator<Occurrence> {
  if (now.run.killedEnemies > before.run.killedEnemies) yield ["kill", now.corpses.at(-1)];
  if (burningBodies(now) >= burningBodies(before) + BLAZE_BODIES) {
    for (const fire of now.fires) yield ["blaze", fire];
  }
  const worst = strainedOf(now).at(-1);
  if (worst && worst.strain >= CREAKING_STRAIN)
    yield ["creak", centerOf(worst.rect), Math.min(1, worst.strain / BUCKLING_STRAIN)];
}

function* bossChanges(before: Snapshot, now: Snapshot): Generator<Occurrence> {
  const onlyIn = (one: Snapshot, other: Snapshot): Point[] =>
    one.bosses.filter((boss) => !other.bosses.some(({ templateId }) => templateId === boss.templateId));
  for (const boss of onlyIn(now, before)) yield ["bossArrives", boss];
  for (const boss of onlyIn(before, now)) yield ["bossFalls", boss];
}

function* combatEvents(before: Snapshot, now: Snapshot): Generator<Occurrence> {
  const heardId = before.combatEvents.at(-1)?.id ?? -1;
  const fresh = now.combatEvents.filter(({ id }) => id > heardId);
  if (fresh.length === 0) return;
  const kinds = new Map(now.buildings.map(({ buildingId, kind }) => [buildingId, kind]));
  for (const row of fresh) {
    const cue = cueFor(row, now, kinds.get(row.defenderId ?? ""));
    if (cue) yield [cue, row];
  }
}

function cueFor(row: CombatEventRow, game: Snapshot, buildingKind?: string): CueName | undefined {
  const { kind, defenderId, archetype } = row;
  // A tower never stops firing, so its shells are not the blast that a keg is.
  if (buildingKind && archetype === null && (kind === "attack" || kind === "blast"))
    return PROJECTILE_CUES[structureKindOf(game.catalog, buildingKind)?.look.projectile ?? "none"];
  const isHero = game.characters.some(({ characterId }) => characterId === defenderId);
  return kind === "fall" && isHero ? "heroDown" : EVENT_CUES[kind];
}
