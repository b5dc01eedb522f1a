import { layoutOf, type TrapStructure } from "../rules/structure-index.ts";
import type { RunContext } from "../state/run.ts";
import { StructureRows } from "./structure-rows.ts";
import type { TrapView } from "./village-types.ts";

/** Rows for the traps, each made again only when its charges change. */
export function trapRows(context: RunContext): StructureRows<TrapStructure, TrapView> {
  return new StructureRows(
    layoutOf(context).traps,
    ({ battle }, trap) => [battle?.chargesOf(trap) ?? trap.kind.charges ?? Infinity],
    ({ id, state: { kind, x, y } }, [charges = 0]) => ({
      trapId: id,
      kind,
      x,
      y,
      charges: charges === Infinity ? null : charges,
    }),
  );
}
