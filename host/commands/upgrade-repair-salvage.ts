/** Upgrading, repairing and salvaging any structure: a building, a tower, a trap or one wall cell. */
import { z } from "zod";
import type { Fork } from "../../content/schemas/structures.ts";
import { quote } from "../../content/validation.ts";
import { cellsOf } from "../common/geometry.ts";
import { isRefusal, type Refusal, refuse } from "../common/result.ts";
import { idSchema } from "../common/schemas.ts";
import { abilityWithLocalBonuses, abilityReachMeters } from "../rules/bonuses.ts";
import { forkedTier, forkOf } from "../rules/forks.ts";
import { isRuin, isWall, layoutOf, type Structure } from "../rules/structure-index.ts";
import { repairPrice, salvagePrice } from "../rules/prices.ts";
import { raiseTier, removeStructures, repairStructures } from "../rules/structure-updates.ts";
import { towersLeftUnsupported } from "../rules/tower-placement.ts";
import { supplyLeft, supplyRefusal } from "../rules/supply.ts";
import type { RunContext } from "../state/run.ts";
import { definePlanningCommand, NO_PARAMS, type Offer } from "./define-operation.ts";

type StructureOffer = Offer & { structures: readonly Structure[] };

export const structureIdSchema = idSchema.describe(
  "From `buildings`, a wall piece's `cellId` or a trap's `trapId`.",
);

export function findStructure(context: RunContext, id: string): Structure | Refusal {
  return layoutOf(context).byId.get(id) ?? refuse("unknown_id", `There is no structure ${quote(id)}.`);
}

function offerFor(structure: Structure, price: number): StructureOffer {
  return { price, buildingId: structure.id, footprint: structure.footprint, structures: [structure] };
}

export function offerForStructures(structures: readonly Structure[], price: number): StructureOffer {
  return { price, cells: structures.flatMap((structure) => cellsOf(structure.footprint)), structures };
}

export const upgradeStructure = definePlanningCommand({
  method: "building.upgrade",
  summary: "Raise a structure to its next tier. It keeps its share of damage.",
  params: z.strictObject({
    buildingId: structureIdSchema,
    fork: idSchema
      .optional()
      .describe(
        "From the building's `nextForks`, if it has any; unless given, the first that the land still supplies.",
      ),
  }),
  check(context, { buildingId, fork: forkId }) {
    const structure = findStructure(context, buildingId);
    if (isRefusal(structure)) return structure;
    const next = structure.tiers[structure.state.tier];
    if (!next) return refuse("max_level", `${structure.name} is at its highest tier.`);
    const kind = structure.role === "tower" ? structure.state.kind : undefined;
    const { run } = context;
    const shortOf = (fork: Fork): Refusal | undefined =>
      supplyRefusal(
        fork,
        supplyLeft(run, fork, run.village.towers, (it) => it.kind === kind && it.fork === fork.id),
      );
    const chosen = forkOf(next, forkId ?? next.forks?.find((it) => !shortOf(it))?.id);
    const fork = chosen?.id;
    if (forkId !== undefined && fork === undefined)
      return refuse("unknown_id", `The next tier of ${structure.name} has no fork ${quote(forkId)}.`);
    const offer = {
      ...offerFor(structure, next.price),
      fork,
      rangeMeters: abilityReachMeters(
        abilityWithLocalBonuses(context, forkedTier(next, fork), structure.footprint),
      ),
    };
    const refusal = isRuin(structure.state)
      ? refuse("ruined", "A ruin must be repaired first.")
      : chosen && shortOf(chosen);
    return refusal ? { ...refusal, offer } : offer;
  },
  apply: (run, { structures, fork }) => raiseTier(run, structures, fork),
});

export const repairStructure = definePlanningCommand({
  method: "building.repair",
  summary: "Repair a damaged or ruined structure.",
  params: z.strictObject({ buildingId: structureIdSchema }),
  check(context, { buildingId }) {
    const structure = findStructure(context, buildingId);
    if (isRefusal(structure)) return structure;
    if (structure.state.damage === 0) return refuse("not_damaged", `${structure.name} is not damaged.`);
    return offerFor(structure, repairPrice(context, [structure]));
  },
  apply: (run, { structures }) => repairStructures(run, structures),
});

export const repairAll = definePlanningCommand({
  method: "building.repair_all",
  summary: "Repair every damaged or ruined structure, all or nothing.",
  params: NO_PARAMS,
  check(context) {
    const { damaged } = layoutOf(context);
    if (damaged.length === 0) return refuse("not_damaged", "Nothing is damaged.");
    return offerForStructures(damaged, repairPrice(context, damaged));
  },
  apply: (run, { structures }) => repairStructures(run, structures),
});

export const salvageStructure = definePlanningCommand({
  method: "building.salvage",
  summary: "Take a structure down for a refund. A tower that loses its last wall cell is salvaged too.",
  params: z.strictObject({ buildingId: structureIdSchema }),
  check(context, { buildingId }) {
    const structure = findStructure(context, buildingId);
    if (isRefusal(structure)) return structure;
    if (!isWall(structure)) return offerFor(structure, salvagePrice(context, [structure]));
    const structures = [structure, ...towersLeftUnsupported(layoutOf(context), [structure])];
    return offerForStructures(structures, salvagePrice(context, structures));
  },
  apply: (run, { structures }) => removeStructures(run, structures),
});
