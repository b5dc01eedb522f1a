/** Land supplies only so much wall at its usual price. Every ring delays a horde, so cheap rings without end would stop any. */
import type { RunContext } from "../state/run.ts";

/** How many cells of wall the village may have before a surcharge. */
export function wallSupplyCells({ content, run }: RunContext): number {
  return (content.structures.wallSupply?.cellsPerZone ?? Infinity) * run.village.zones.length;
}

/** What a new cell costs on top of its price, in a village that has so many already. No later salvage returns it. */
export function wallSurcharge(context: RunContext, cellsBefore: number): number {
  return cellsBefore < wallSupplyCells(context) ? 0 : (context.content.structures.wallSupply?.surcharge ?? 0);
}
