/** What a bot does with what it already has, before it buys more. */
import { centerOf, contains } from "../../common/geometry.ts";
import type { Rect } from "../../engine/specs.ts";
import { type Look, order, type Turn } from "./bot.ts";
import type { Doctrine } from "./strategies.ts";
import { Sites } from "./village-analysis.ts";
import { bestOf, kindOf } from "./snapshot-queries.ts";
import { keepRect } from "./walls.ts";

/** A move must make a building this much more useful. */
const WORTH_MOVING = 1.1;

/** The share of its generators that it sells after so many failures on one wave. */
const SOLD_BY_FAILURES = [0, 0.15, 0.6];

export function* repair(look: Look): Turn {
  for (const { revive } of look().characters) if (revive?.available) yield revive;
  const { actions, buildings, wallPieces } = look();
  if (actions.repairAll.available) yield actions.repairAll;
  else {
    const ruins = [
      ...wallPieces.filter(({ breached }) => breached).map(({ cellId }) => cellId),
      ...buildings.filter(({ ruined }) => ruined).map(({ buildingId }) => buildingId),
    ];
    for (const buildingId of ruins) yield order("building.repair", { buildingId });
  }
}

/**
 * Before a retry, towers that the horde never passed are sold, to be built again in its way,
 * and generators are turned into guns. Before the final wave every generator goes.
 */
export function* sellOff(look: Look, doctrine: Doctrine): Turn {
  const sites = new Sites(look(), doctrine);
  const { run, buildings } = sites.view;
  const keep = keepRect(sites.view, doctrine);
  const idleTowers = buildings.filter(
    (it) => run.retry && it.domain === "wall_tower" && !contains(keep, it) && sites.danger(it) === 0,
  );
  const generators = buildings.filter(({ kind }) => kind === "generator").toReversed();
  const share = run.currentWave === run.finalWave ? 1 : (SOLD_BY_FAILURES[run.waveAttempt - 1] ?? 1);
  for (const { buildingId } of [...idleTowers, ...generators.slice(0, share * generators.length)]) {
    yield order("building.salvage", { buildingId });
  }
}

/** Moving a building is free, so all but the generators follow the threat. */
export function* relocate(look: Look, doctrine: Doctrine): Turn {
  for (const { buildingId } of look().buildings.filter((it) => it.slotId && it.kind !== "generator")) {
    const sites = new Sites(look(), doctrine);
    const building = sites.view.buildings.find((it) => it.buildingId === buildingId);
    const kind = building && kindOf(sites.view, building.kind);
    if (!building || !kind) continue;
    const merit = (place: Rect): number =>
      sites.merit(kind.kind, building.rangeMeters, centerOf(place), building);
    const slot = bestOf(sites.freeSlots(kind), merit);
    if (slot && merit(slot) > WORTH_MOVING * merit(building)) {
      yield order("building.relocate", { buildingId, slotId: slot.slotId });
    }
  }
}
