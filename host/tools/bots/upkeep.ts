/** What a bot does with what it already has, before it buys more. */
import { centerOf, contains } from "../../common/geometry.ts";
import { maxBy } from "../../common/statistics.ts";
import type { Rect } from "../../index.ts";
import { command, type CommandSequence, type GetSnapshot } from "./bot.ts";
import { buildingsOf, findKind } from "./snapshot-queries.ts";
import type { Strategy } from "./strategies.ts";
import { VillageAnalysis } from "./village-analysis.ts";
import { keepRect } from "./walls.ts";

/** A move must make a building this much more useful. */
const WORTH_MOVING = 1.1;

/** The share of its generators that it sells after so many failures on one wave. */
const SOLD_BY_FAILURES = [0, 0.15, 0.6];

export function* repair(getSnapshot: GetSnapshot): CommandSequence {
  for (const { revive } of getSnapshot().characters) if (revive?.available) yield revive;
  const { actions, buildings, wallPieces } = getSnapshot();
  if (actions.repairAll.available) yield actions.repairAll;
  else {
    const ruins = [
      ...wallPieces.filter(({ breached }) => breached).map(({ cellId }) => cellId),
      ...buildings.filter(({ ruined }) => ruined).map(({ buildingId }) => buildingId),
    ];
    for (const buildingId of ruins) yield command("building.repair", { buildingId });
  }
}

/**
 * Before a retry, towers that the horde never passed are sold, to be built again in its way,
 * and generators are turned into weapons. Before the final wave every generator goes.
 */
export function* salvageUnneeded(village: VillageAnalysis): CommandSequence {
  const { run, buildings } = village.snapshot;
  const inner = keepRect(village.snapshot, village.strategy);
  const idleTowers = buildings.filter(
    (it) => run.retry && it.domain === "wall_tower" && !contains(inner, it) && village.danger(it) === 0,
  );
  const generators = buildingsOf(village.snapshot, "generator").toReversed();
  const share = run.currentWave === run.finalWave ? 1 : (SOLD_BY_FAILURES[run.waveAttempt - 1] ?? 1);
  for (const { buildingId } of [...idleTowers, ...generators.slice(0, share * generators.length)]) {
    yield command("building.salvage", { buildingId });
  }
}

/** Moving a building is free, so all but the generators follow the threat. */
export function* relocate(getSnapshot: GetSnapshot, strategy: Strategy): CommandSequence {
  for (const { buildingId } of getSnapshot().buildings.filter((it) => it.slotId && it.kind !== "generator")) {
    const village = new VillageAnalysis(getSnapshot(), strategy);
    const building = village.snapshot.buildings.find((it) => it.buildingId === buildingId);
    const kind = building && findKind(village.snapshot, building.kind);
    if (!building || !kind) continue;
    const score = (place: Rect): number =>
      village.buildingScore(kind.kind, building.rangeMeters, centerOf(place), building);
    const slot = maxBy(village.freeSlots(kind), score);
    if (slot && score(slot) > WORTH_MOVING * score(building)) {
      yield command("building.relocate", { buildingId, slotId: slot.slotId });
    }
  }
}
