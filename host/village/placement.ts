/** Putting buildings in slots, and moving and turning them. */
import { z } from "zod";
import { quote } from "../../content/expectation.ts";
import { at, byId } from "../../content/files.ts";
import { type Declined, definePlan, type Offer } from "../router/operation.ts";
import { identifier, rotation } from "../router/params.ts";
import { isRefusal, refuse } from "../router/refusal.ts";
import { type Building, type Realm, type Run, withVillage } from "../run/run.ts";
import { abilityAt, reachMeters } from "./bonuses.ts";
import { isBuiltOn, layoutOf } from "./layout.ts";
import { newHolding, nextBuildingId } from "./rework.ts";
import { footprintIn } from "./slots.ts";
import { findSite } from "./upkeep.ts";

type Siting = Offer & { building: Building };

const buildingId = identifier.describe("A slot building's, from `buildings`.");
const slotId = identifier.describe("From `slots`.");

export const placeBuilding = definePlan({
  method: "building.place",
  summary: "Build in a free slot of the building's class.",
  params: z.strictObject({
    kind: identifier.describe("From `catalog.buildings`."),
    slotId,
    rotation: rotation.optional().describe("Degrees; 0 unless given."),
  }),
  check(realm, { kind: kindId, slotId, rotation = 0 }) {
    const { buildings, towers } = realm.content.structures;
    if (towers.some(({ id }) => id === kindId))
      return refuse("wrong_domain", "Towers go on or beside a wall.");
    const kind = buildings.find(({ id }) => id === kindId);
    if (!kind) return refuse("unknown_id", `There is no kind of building ${quote(kindId)}.`);
    const { price } = at(kind.tiers, 0);
    return fit(
      realm,
      { id: nextBuildingId(realm.run), kind: kindId, slotId, rotation, ...newHolding(price) },
      price,
    );
  },
  apply: (run, { building }) => ({
    ...withVillage(run, { buildings: [...run.village.buildings, building] }),
    nextBuildingNumber: run.nextBuildingNumber + 1,
  }),
});

export const relocateBuilding = definePlan({
  method: "building.relocate",
  summary: "Move a slot building to another slot, free of charge.",
  params: z.strictObject({ buildingId, slotId }),
  check: (realm, { buildingId, slotId }) => refit(realm, buildingId, { slotId }),
  apply: resite,
});

export const rotateBuilding = definePlan({
  method: "building.rotate",
  summary: "Turn a slot building to face a new way, free of charge.",
  params: z.strictObject({ buildingId, rotation: rotation.describe("Degrees, from unturned.") }),
  check: (realm, { buildingId, rotation }) => refit(realm, buildingId, { rotation }),
  apply: resite,
});

function refit(realm: Realm, id: string, change: Partial<Building>): Siting | Declined {
  const site = findSite(realm, id);
  if (isRefusal(site)) return site;
  if (site.role !== "building") return refuse("wrong_domain", "Walls and towers cannot be moved or turned.");
  return fit(realm, { ...site.holding, ...change }, 0);
}

function resite(run: Run, { building }: Siting): Run {
  return withVillage(run, {
    buildings: run.village.buildings.map((it) => (it.id === building.id ? building : it)),
  });
}

function fit(realm: Realm, building: Building, price: number): Siting | Declined {
  const layout = layoutOf(realm);
  const slot = layout.slots.get(building.slotId);
  if (!slot) return refuse("unknown_id", `Your land has no slot ${quote(building.slotId)}.`);

  const kind = byId(realm.content.structures.buildings, building.kind);
  const footprint = footprintIn(slot, kind, building.rotation);
  const rangeMeters = reachMeters(abilityAt(realm, at(kind.tiers, building.tier - 1), footprint));
  const offer = { price, footprint, rangeMeters, buildingId: building.id, building };
  if (slot.slotClass !== kind.slotClass) {
    return { ...refuse("wrong_slot_class", `${kind.name} needs a ${kind.slotClass} slot.`), offer };
  }

  const itself = layout.byId.get(building.id);
  const staysPut = itself?.role === "building" && itself.holding.slotId === slot.slotId;
  if (!staysPut && isBuiltOn(layout, slot, itself))
    return { ...refuse("occupied", "That slot is not free."), offer };
  if (isBuiltOn(layout, footprint, itself)) {
    return { ...refuse("occupied", `${kind.name} does not fit there, turned that way.`), offer };
  }
  return offer;
}
