/** Laying traps and taking them up. One alone is salvaged like any structure. */
import { z } from "zod";
import { quote } from "../../content/validation.ts";
import { LIMITS } from "../common/limits.ts";
import { isRefusal, type Refusal, refuse } from "../common/result.ts";
import { cellSchema, idSchema } from "../common/schemas.ts";
import type { Point } from "../engine/specs.ts";
import { cellKey } from "../map/dimensions.ts";
import { joinedTo, layoutOf } from "../rules/structure-index.ts";
import { contentInForce } from "../rules/modifiers.ts";
import { cellsAlong, polylineSchema } from "../rules/polyline.ts";
import { salvagePrice } from "../rules/prices.ts";
import { inReadingOrder, newStructureState, removeStructures } from "../rules/structure-updates.ts";
import { supplyRefusal, trapsLeft } from "../rules/supply.ts";
import { trapReachMeters, trapRefusal } from "../rules/traps.ts";
import { type Run, type RunContext, withVillage } from "../state/run.ts";
import type { Trap } from "../state/village-schema.ts";
import { definePlanningCommand, type Offer, type RefusedOffer } from "./define-operation.ts";
import { offerForStructures } from "./upgrade-repair-salvage.ts";

const kind = idSchema.describe("From `catalog.traps`.");

export const placeTrap = definePlanningCommand({
  method: "building.trap.place",
  summary: "Lay a trap on a free cell of owned land.",
  params: cellSchema.extend({ kind }),
  milestone: "laid_trap",
  check: (context, { kind, x, y }) => checkTraps(context, kind, [{ x, y }]),
  apply: withTraps,
});

export const placeTrapChain = definePlanningCommand({
  method: "building.trap_chain.place",
  summary:
    "Lay traps along a polyline, at their kind's spacing, all or nothing. Cells that are taken are passed over.",
  params: z.strictObject({ kind, points: polylineSchema }),
  milestone: "laid_trap",
  check(context, { kind, points }) {
    const cells = cellsAlong(points, LIMITS.traps, tooManyTraps());
    if (isRefusal(cells)) return cells;
    const layout = layoutOf(context);
    const spacing = context.content.structures.traps?.find(({ id }) => id === kind)?.spacingCells ?? 1;
    const spaced = cells.filter((_, index) => index % spacing === 0);
    const free = spaced.filter((cell) => trapRefusal(layout, cell)?.reason !== "occupied");
    return checkTraps(context, kind, free.length > 0 ? free : spaced);
  },
  apply: withTraps,
});

export const salvageTrapPatch = definePlanningCommand({
  method: "building.trap_patch.salvage",
  summary: "Salvage the trap on this cell, and every trap of its kind that is joined to it.",
  params: cellSchema,
  check(context, cell) {
    const { trapAt } = layoutOf(context);
    const first = trapAt.get(cellKey(cell));
    if (!first) return refuse("unknown_id", "There is no trap there.");
    const patch = joinedTo(first, trapAt, ({ state }) => state.kind === first.state.kind);
    return offerForStructures(patch, salvagePrice(context, patch));
  },
  apply: (run, { structures }) => removeStructures(run, structures),
});

type TrapOffer = Offer & { traps: Trap[] };

function tooManyTraps(): Refusal {
  return refuse("limit_exceeded", `A village can have at most ${LIMITS.traps} traps.`);
}

function checkTraps(context: RunContext, kindId: string, cells: Point[]): TrapOffer | RefusedOffer {
  const kind = contentInForce(context).structures.traps?.find(({ id }) => id === kindId);
  if (!kind) return refuse("unknown_id", `There is no kind of trap ${quote(kindId)}.`);
  const layout = layoutOf(context);
  if (layout.traps.length + cells.length > LIMITS.traps) return tooManyTraps();
  const traps = cells.map(({ x, y }) => ({ kind: kindId, x, y, ...newStructureState(kind.price) }));
  const offer = { price: traps.length * kind.price, cells, rangeMeters: trapReachMeters(kind), traps };
  const refusal =
    cells.map((cell) => trapRefusal(layout, cell)).find(Boolean) ??
    supplyRefusal(kind, trapsLeft(context.run, kind), cells.length);
  return refusal ? { ...refusal, offer } : offer;
}

function withTraps(run: Run, { traps }: TrapOffer): Run {
  return withVillage(run, { traps: inReadingOrder(run.village.traps, traps) });
}
