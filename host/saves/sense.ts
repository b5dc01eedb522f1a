/** Whether a well-shaped run with known ids is one that the rules could hold. */
import { quote } from "../../content/expectation.ts";
import { byId } from "../../content/files.ts";
import { MAIN_CHARACTER } from "../../content/schemas/characters.ts";
import { LIMITS } from "../limits.ts";
import { isOpenGround } from "../map/battlefield.ts";
import { cellKey, cellsOf, isWithin, STARTING_ZONES, type ZoneAt, zoneId } from "../map/geometry.ts";
import type { Realm } from "../run/run.ts";
import { borders, envelopeAfter, purchasesOf } from "../village/land.ts";
import { cellRefusal, isWall, layoutOf } from "../village/layout.ts";
import { slotsOf } from "../village/slots.ts";
import { towerRefusal } from "../walls/towers.ts";
import { bodiesPerTick, sizeOf } from "../waves/director.ts";

type Faults = Generator<string>;

/** Take only the first: each check relies on those before it. */
export function* senseFaults(realm: Realm): Faults {
  yield* progressFaults(realm);
  yield* landFaults(realm);
  yield* namingFaults(realm);
  yield* placementFaults(realm);
  yield* rosterFaults(realm);
  const { seed, currentWave, beforeDrill } = realm.run;
  if (!beforeDrill) return;
  if (beforeDrill.seed !== seed || beforeDrill.currentWave !== currentWave)
    yield "its drill began in another run";
  yield* senseFaults({ ...realm, run: beforeDrill });
}

export function* repeats(noun: string, ids: readonly string[]): Faults {
  const seen = new Set<string>();
  for (const id of ids) {
    if (seen.has(id)) yield `it lists the ${noun} ${quote(id)} twice`;
    seen.add(id);
  }
}

function* progressFaults({ run: { status, retry, waveAttempt, energyAdvance, beforeDrill } }: Realm): Faults {
  const failed = status === "wave_failed_retry_pending";
  if (failed !== (retry !== null) || failed !== waveAttempt > 1)
    yield "its status, attempt and retry disagree";
  if (beforeDrill && !retry) yield "it has a drill but no retry of it";
  if (!retry) return;
  if (energyAdvance > retry.reward) yield "it has been advanced more energy than a retry would repay";
  if (retry.practice && !beforeDrill) yield "its retry is for practice, but of no drill";
  if (sizeOf(retry) > LIMITS.waveSize || bodiesPerTick(retry.cadence) > LIMITS.spawnRate) {
    yield "its retry is larger or faster than any wave can be";
  }
  yield* repeats(
    "spawn arc",
    retry.arcs.map(({ side }) => side),
  );
}

function* landFaults({ content, map, run: { village } }: Realm): Faults {
  const ids = village.zones.map(zoneId);
  const named = ({ zoneX, zoneY }: ZoneAt): string => `the zone at (${zoneX}, ${zoneY})`;
  yield* repeats("zone", ids);
  for (const zone of STARTING_ZONES) if (!ids.includes(zoneId(zone))) yield `it does not own ${named(zone)}`;

  const envelope = envelopeAfter(content, purchasesOf(village));
  const joined = new Set(STARTING_ZONES.map(zoneId));
  for (const zone of village.zones.filter((it) => !joined.has(zoneId(it)))) {
    if (!isWithin(zone, envelope)) yield `it owns ${named(zone)}, which is outside the envelope`;
    if (map.blockedZones.has(zoneId(zone))) yield `it owns ${named(zone)}, which terrain blocks on its seed`;
    // Zones are listed in the order bought.
    if (!borders(zone, joined)) yield `it owns ${named(zone)}, which borders no land bought before it`;
    joined.add(zoneId(zone));
  }
}

function* namingFaults({ content, run: { village, nextBuildingNumber } }: Realm): Faults {
  const ids = [...village.towers, ...village.buildings].map(({ id }) => id);
  yield* repeats("building", ids);
  yield* repeats(
    "slot",
    village.buildings.map(({ slotId }) => slotId),
  );
  yield* repeats(
    "upgrade",
    village.upgrades.map(({ id }) => id),
  );
  yield* repeats(
    "wall cell",
    village.walls.map(({ x, y }) => `(${x}, ${y})`),
  );
  if (ids.some((id) => Number(id.split(":")[1]) >= nextBuildingNumber))
    yield "its next building's id is in use";

  const slots = slotsOf(content, village.zones);
  for (const { kind, slotId } of village.buildings) {
    const { name, slotClass } = byId(content.structures.buildings, kind);
    if (slots.get(slotId)?.slotClass !== slotClass) {
      yield `its ${name} is in ${quote(slotId)}, which is not a ${slotClass} slot on owned land`;
    }
  }
}

function* placementFaults(realm: Realm): Faults {
  const layout = layoutOf(realm);
  for (const site of layout.byId.values()) {
    const where = `its ${site.name} at (${site.footprint.x}, ${site.footprint.y})`;
    for (const cell of cellsOf(site.footprint)) {
      const roof = layout.roofAt.get(cellKey(cell));
      const overWall = isWall(site) && roof?.role === "tower";
      const refusal =
        site.role === "tower"
          ? towerRefusal(layout, cell, site)
          : cellRefusal(layout, cell, overWall ? roof : site);
      if (refusal?.reason === "not_owned") yield `${where} is on land that is not owned`;
      if (refusal?.reason === "no_wall") yield `${where} has no wall`;
      if (refusal) yield `${where} overlaps something else`;
    }
  }
}

function* rosterFaults({ map, run: { roster } }: Realm): Faults {
  for (const { id, unlocked, downed, post, levels } of roster) {
    if (!isOpenGround(map, post)) yield `the character ${quote(id)} is posted where nobody can stand`;
    const hasPast = downed || id === MAIN_CHARACTER || Object.keys(levels).length > 0;
    if (!unlocked && hasPast) yield `the character ${quote(id)} cannot be locked`;
  }
}
