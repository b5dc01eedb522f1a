import { entryAt } from "../../content/lookup.ts";
import { quote } from "../../content/validation.ts";
import { cellRect } from "../common/geometry.ts";
import { LIMITS } from "../common/limits.ts";
import { refuse } from "../common/result.ts";
import { cellSchema, idSchema } from "../common/schemas.ts";
import { abilityWithLocalBonuses, abilityReachMeters } from "../rules/bonuses.ts";
import { contentInForce } from "../rules/modifiers.ts";
import { layoutOf } from "../rules/structure-index.ts";
import { newStructureState, nextBuildingId } from "../rules/structure-updates.ts";
import { towerRefusal } from "../rules/tower-placement.ts";
import { supplyLeft, supplyRefusal } from "../rules/supply.ts";
import { withVillage } from "../state/run.ts";
import { definePlanningCommand } from "./define-operation.ts";

export const placeTower = definePlanningCommand({
  method: "building.wall_tower.place",
  summary: "Build a tower on a wall cell, or on a free cell that shares an edge with one.",
  params: cellSchema.extend({
    kind: idSchema.optional().describe("From `catalog.towers`; the first unless given."),
  }),
  milestone: "built_tower",
  check(context, { x, y, kind: kindId }) {
    const kind = contentInForce(context).structures.towers.find(({ id }) => id === (kindId ?? id));
    if (!kind) return refuse("unknown_id", `There is no kind of tower ${quote(kindId ?? "")}.`);
    if (context.run.village.towers.length >= LIMITS.towers) {
      return refuse("limit_exceeded", `A village can have at most ${LIMITS.towers} towers.`);
    }
    const tier = entryAt(kind.tiers, 0);
    const tower = { id: nextBuildingId(context.run), kind: kind.id, x, y, ...newStructureState(tier.price) };
    const rangeMeters = abilityReachMeters(abilityWithLocalBonuses(context, tier, tower));
    const offer = { price: tier.price, footprint: cellRect(tower), rangeMeters, buildingId: tower.id, tower };
    const left = supplyLeft(context.run, kind, context.run.village.towers, (it) => it.kind === kind.id);
    const refusal = supplyRefusal(kind, left) ?? towerRefusal(layoutOf(context), tower);
    return refusal ? { ...refusal, offer } : offer;
  },
  apply: (run, { tower }) => ({
    ...withVillage(run, { towers: [...run.village.towers, tower] }),
    nextBuildingNumber: run.nextBuildingNumber + 1,
  }),
});
