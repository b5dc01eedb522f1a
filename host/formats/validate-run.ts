/** Whether a well-shaped run with known ids is one that the rules could hold. */
import { byId, entryAt } from "../../content/lookup.ts";
import { MAIN_HERO } from "../../content/schemas/characters.ts";
import { quote } from "../../content/validation.ts";
import { cellsOf } from "../common/geometry.ts";
import { LIMITS } from "../common/limits.ts";
import { isOpenGround } from "../map/battlefield.ts";
import { cellKey, isWithin, STARTING_ZONES, type ZoneCoordinates, zoneId } from "../map/dimensions.ts";
import { bordersAnyZone, envelopeAfter, zonesBought } from "../rules/land.ts";
import { whyCellIsUnbuildable, isWall, layoutOf } from "../rules/structure-index.ts";
import { slotsOf } from "../rules/slots.ts";
import { towerRefusal } from "../rules/tower-placement.ts";
import { trapRefusal } from "../rules/traps.ts";
import { bodiesPerTick, waveSizeOf } from "../rules/wave-director.ts";
import type { Run, RunContext } from "../state/run.ts";

type Faults = Generator<string>;

/** Take only the first: each check relies on those before it. */
export function* runFaults(context: RunContext): Faults {
  yield* progressFaults(context);
  yield* campaignFaults(context);
  yield* landFaults(context);
  yield* namingFaults(context);
  yield* placementFaults(context);
  yield* rosterFaults(context);
  const { beforeDrill } = context.run;
  if (!beforeDrill) return;
  const placeOf = ({ seed, difficulty, omens, mapVersion, currentWave }: Run): string =>
    JSON.stringify([seed, difficulty, omens, mapVersion, currentWave]);
  if (placeOf(beforeDrill) !== placeOf(context.run)) yield "its drill began in another run";
  yield* runFaults({ ...context, run: beforeDrill });
}

export function* duplicateFaults(noun: string, ids: readonly string[]): Faults {
  const seen = new Set<string>();
  for (const id of ids) {
    if (seen.has(id)) yield `it lists the ${noun} ${quote(id)} twice`;
    seen.add(id);
  }
}

function* progressFaults({
  run: { status, retry, waveAttempt, energyAdvance, beforeDrill },
}: RunContext): Faults {
  const failed = status === "wave_failed_retry_pending";
  if (failed !== (retry !== null) || failed !== waveAttempt > 1)
    yield "its status, attempt and retry disagree";
  if (beforeDrill && !retry) yield "it has a drill but no retry of it";
  if (!retry) return;
  if (energyAdvance > retry.reward) yield "it has been advanced more energy than a retry would repay";
  if (retry.practice && !beforeDrill) yield "its retry is for practice, but of no drill";
  if (beforeDrill && !retry.practice) yield "its drill is not for practice";
  const boss = retry.tide?.boss;
  if (boss && !retry.mix.some(({ templateId }) => templateId === boss))
    yield "its Tide's boss is not in its mix";
  if (waveSizeOf(retry) > LIMITS.waveSize || bodiesPerTick(retry.cadence) > LIMITS.spawnRate) {
    yield "its retry is larger or faster than any wave can be";
  }
  yield* duplicateFaults(
    "spawn arc",
    retry.arcs.map(({ side }) => side),
  );
}

function* campaignFaults({ run: { omens, clears, currentWave } }: RunContext): Faults {
  yield* duplicateFaults("omen", omens);
  const waves = [...clears.map(({ wave }) => wave), currentWave];
  if (clears.some(({ wave }, index) => wave >= entryAt(waves, index + 1)))
    yield "its clears are not of earlier waves, in order";
}

function* landFaults({ content, map, run: { village } }: RunContext): Faults {
  const ids = village.zones.map(zoneId);
  const named = ({ zoneX, zoneY }: ZoneCoordinates): string => `the zone at (${zoneX}, ${zoneY})`;
  yield* duplicateFaults("zone", ids);
  for (const zone of STARTING_ZONES) if (!ids.includes(zoneId(zone))) yield `it does not own ${named(zone)}`;

  const envelope = envelopeAfter(content, zonesBought(village));
  const joined = new Set(STARTING_ZONES.map(zoneId));
  for (const zone of village.zones.filter((it) => !joined.has(zoneId(it)))) {
    if (!isWithin(zone, envelope)) yield `it owns ${named(zone)}, which is outside the envelope`;
    if (map.blockedZones.has(zoneId(zone))) yield `it owns ${named(zone)}, which terrain blocks on its seed`;
    // Zones are listed in the order bought.
    if (!bordersAnyZone(zone, joined)) yield `it owns ${named(zone)}, which borders no land bought before it`;
    joined.add(zoneId(zone));
  }
}

function* namingFaults({ content, run: { village, nextBuildingNumber, relics } }: RunContext): Faults {
  yield* duplicateFaults("relic", relics);
  const ids = [...village.towers, ...village.buildings].map(({ id }) => id);
  yield* duplicateFaults("building", ids);
  yield* duplicateFaults(
    "slot",
    village.buildings.map(({ slotId }) => slotId),
  );
  yield* duplicateFaults(
    "upgrade",
    village.upgrades.map(({ id }) => id),
  );
  yield* duplicateFaults(
    "wall cell",
    village.walls.map(({ x, y }) => `(${x}, ${y})`),
  );
  yield* duplicateFaults(
    "trap cell",
    village.traps.map(({ x, y }) => `(${x}, ${y})`),
  );
  if (village.traps.some(({ damage }) => damage > 0))
    yield "one of its traps is damaged, which no trap can be";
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

function* placementFaults(context: RunContext): Faults {
  const layout = layoutOf(context);
  for (const structure of layout.byId.values()) {
    const where = `its ${structure.name} at (${structure.footprint.x}, ${structure.footprint.y})`;
    for (const cell of cellsOf(structure.footprint)) {
      const building = layout.buildingAt.get(cellKey(cell));
      const overWall = isWall(structure) && building?.role === "tower";
      const refusalAt =
        structure.role === "tower"
          ? towerRefusal
          : structure.role === "trap"
            ? trapRefusal
            : whyCellIsUnbuildable;
      const refusal = refusalAt(layout, cell, overWall ? building : structure);
      if (refusal?.reason === "not_owned") yield `${where} is on land that is not owned`;
      if (refusal?.reason === "no_wall") yield `${where} has no wall`;
      if (refusal) yield `${where} overlaps something else`;
    }
  }
}

function* rosterFaults({ map, run: { roster } }: RunContext): Faults {
  for (const { id, unlocked, downed, post, levels } of roster) {
    if (!isOpenGround(map, post)) yield `the character ${quote(id)} is posted where nobody can stand`;
    const hasPast = downed || id === MAIN_HERO || Object.keys(levels).length > 0;
    if (!unlocked && hasPast) yield `the character ${quote(id)} cannot be locked`;
  }
}
