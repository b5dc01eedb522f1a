/** Putting buildings in slots, and moving and turning them. */
import { z } from "zod";
import { byId, entryAt } from "../../content/lookup.ts";
import { quote } from "../../content/validation.ts";
import { isRefusal, refuse } from "../common/result.ts";
import { idSchema, rotationSchema } from "../common/schemas.ts";
import { abilityWithLocalBonuses, abilityReachMeters } from "../rules/bonuses.ts";
import { contentInForce } from "../rules/modifiers.ts";
import { isBuiltOn, layoutOf } from "../rules/structure-index.ts";
import { footprintIn } from "../rules/slots.ts";
import { newStructureState, nextBuildingId } from "../rules/structure-updates.ts";
import { type Run, type RunContext, withVillage } from "../state/run.ts";
import type { Building } from "../state/village-schema.ts";
import { definePlanningCommand, type Offer, type RefusedOffer } from "./define-operation.ts";
import { findStructure } from "./upgrade-repair-salvage.ts";

type BuildingOffer = Offer & { building: Building };

const buildingId = idSchema.describe("A slot building's, from `buildings`.");
const slotId = idSchema.describe("From `slots`.");

export const placeBuilding = definePlanningCommand({
  method: "building.place",
  summary: "Build in a free slot of the building's class.",
  params: z.strictObject({
    kind: idSchema.describe("From `catalog.buildings`."),
    slotId,
    rotation: rotationSchema.optional().describe("Degrees; 0 unless given."),
  }),
  check(context, { kind: kindId, slotId, rotation = 0 }) {
    const { buildings, towers } = context.content.structures;
    if (towers.some(({ id }) => id === kindId))
      return refuse("wrong_domain", "Towers go on or beside a wall.");
    const kind = buildings.find(({ id }) => id === kindId);
    if (!kind) return refuse("unknown_id", `There is no kind of building ${quote(kindId)}.`);
    const { price } = entryAt(kind.tiers, 0);
    return fit(
      context,
      { id: nextBuildingId(context.run), kind: kindId, slotId, rotation, ...newStructureState(price) },
      price,
    );
  },
  apply: (run, { building }) => ({
    ...withVillage(run, { buildings: [...run.village.buildings, building] }),
    nextBuildingNumber: run.nextBuildingNumber + 1,
  }),
});

export const relocateBuilding = definePlanningCommand({
  method: "building.relocate",
  summary: "Move a slot building to another slot, free of charge.",
  params: z.strictObject({ buildingId, slotId }),
  check: (context, { buildingId, slotId }) => refit(context, buildingId, { slotId }),
  apply: replaceBuilding,
});

export const rotateBuilding = definePlanningCommand({
  method: "building.rotate",
  summary: "Turn a slot building to face a new way, free of charge.",
  params: z.strictObject({ buildingId, rotation: rotationSchema.describe("Degrees, from unturned.") }),
  check: (context, { buildingId, rotation }) => refit(context, buildingId, { rotation }),
  apply: replaceBuilding,
});

function refit(context: RunContext, id: string, change: Partial<Building>): BuildingOffer | RefusedOffer {
  const structure = findStructure(context, id);
  if (isRefusal(structure)) return structure;
  if (structure.role !== "building")
    return refuse("wrong_domain", "Walls, towers and traps cannot be moved or turned.");
  return fit(context, { ...structure.state, ...change }, 0);
}

function replaceBuilding(run: Run, { building }: BuildingOffer): Run {
  return withVillage(run, {
    buildings: run.village.buildings.map((it) => (it.id === building.id ? building : it)),
  });
}

function fit(context: RunContext, building: Building, price: number): BuildingOffer | RefusedOffer {
  const layout = layoutOf(context);
  const slot = layout.slots.get(building.slotId);
  if (!slot) return refuse("unknown_id", `Your land has no slot ${quote(building.slotId)}.`);

  const kind = byId(contentInForce(context).structures.buildings, building.kind);
  const footprint = footprintIn(slot, kind, building.rotation);
  const rangeMeters = abilityReachMeters(
    abilityWithLocalBonuses(context, entryAt(kind.tiers, building.tier - 1), footprint),
  );
  const offer = { price, footprint, rangeMeters, buildingId: building.id, building };
  if (slot.slotClass !== kind.slotClass) {
    return { ...refuse("wrong_slot_class", `${kind.name} needs a ${kind.slotClass} slot.`), offer };
  }

  const itself = layout.byId.get(building.id);
  const staysPut = itself?.role === "building" && itself.state.slotId === slot.slotId;
  if (!staysPut && isBuiltOn(layout, slot, itself))
    return { ...refuse("occupied", "That slot is not free."), offer };
  if (isBuiltOn(layout, footprint, itself)) {
    return { ...refuse("occupied", `${kind.name} does not fit there, turned that way.`), offer };
  }
  return offer;
}
