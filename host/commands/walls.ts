/** Gates, and whole runs of wall. */
import { type Refusal, refuse } from "../common/result.ts";
import { cellSchema } from "../common/schemas.ts";
import type { Point } from "../engine/specs.ts";
import { cellKey } from "../map/dimensions.ts";
import {
  whyCellIsUnbuildable,
  isRuin,
  joinedTo,
  type Layout,
  layoutOf,
  type WallStructure,
} from "../rules/structure-index.ts";
import { salvagePrice } from "../rules/prices.ts";
import { raiseTier, removeStructures, updateStructures } from "../rules/structure-updates.ts";
import { towersLeftUnsupported } from "../rules/tower-placement.ts";
import { definePlanningCommand } from "./define-operation.ts";
import { offerForStructures } from "./upgrade-repair-salvage.ts";

export const toggleGate = definePlanningCommand({
  method: "building.wall_gate.toggle",
  summary: "Turn a wall cell into a gate, which characters can pass, or back.",
  params: cellSchema,
  check(context, spot) {
    const layout = layoutOf(context);
    const structure = layout.wallAt.get(cellKey(spot));
    const refusal = whyCellIsUnbuildable(layout, spot);
    if (refusal || !structure) return refusal ?? noWall();
    if (isRuin(structure.state)) return refuse("ruined", "A ruin must be repaired first.");
    const { gatePrice } = context.content.structures;
    const price = structure.state.gate ? 0 - Math.min(gatePrice, structure.state.paid) : gatePrice;
    return { price, cells: [spot], structure };
  },
  apply: (run, { structure, price }) =>
    updateStructures(run, [structure], ({ state }) => ({ gate: !state.gate, paid: state.paid + price })),
});

export const upgradeWallRun = definePlanningCommand({
  method: "building.wall_run.upgrade",
  summary: "Raise the lowest-tier cells of the connected run that holds this cell by one tier.",
  params: cellSchema,
  check(context, spot) {
    const run = runThrough(layoutOf(context), spot);
    if (run.length === 0) return noWall();
    const lowest = run.reduce((tier, { state }) => Math.min(tier, state.tier), Infinity);
    const next = context.content.structures.wallTiers[lowest];
    if (!next) return refuse("max_level", "This wall is at its highest tier.");
    const structures = run.filter(({ state }) => state.tier === lowest);
    return offerForStructures(structures, structures.length * next.price);
  },
  apply: (run, { structures }) => raiseTier(run, structures),
});

export const demolishWallRun = definePlanningCommand({
  method: "building.wall_run.demolish",
  summary: "Salvage the whole connected run that holds this cell, with the towers that have no other wall.",
  params: cellSchema,
  check(context, spot) {
    const run = runThrough(layoutOf(context), spot);
    if (run.length === 0) return noWall();
    const structures = [...run, ...towersLeftUnsupported(layoutOf(context), run)];
    return offerForStructures(structures, salvagePrice(context, structures));
  },
  apply: (run, { structures }) => removeStructures(run, structures),
});

function noWall(): Refusal {
  return refuse("no_wall", "There is no wall there.");
}

/** The cells joined to this one by their edges, gates and ruins included. */
function runThrough({ wallAt }: Layout, spot: Point): WallStructure[] {
  const start = wallAt.get(cellKey(spot));
  return start ? joinedTo(start, wallAt) : [];
}
