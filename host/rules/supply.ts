/** How many of a kind of tower, fork or trap the village's land supplies. */
import { type Refusal, refuse } from "../common/result.ts";
import type { Run } from "../state/run.ts";

interface Supplied {
  mostPerZone?: number | undefined;
}

/** Infinity for a kind without a limit. A save may hold more than its land supplies. */
export function supplyLeft<Built>(
  { village: { zones } }: Run,
  { mostPerZone }: Supplied,
  built: readonly Built[],
  isAlike: (it: Built) => boolean,
): number {
  if (mostPerZone === undefined) return Infinity;
  return Math.max(0, mostPerZone * zones.length - built.filter(isAlike).length);
}

export function supplyRefusal({ mostPerZone }: Supplied, left: number, wanted = 1): Refusal | undefined {
  if (wanted <= left) return undefined;
  return refuse(
    "limit_exceeded",
    `Your land supplies ${left > 0 ? `only ${left}` : "no"} more of these. Each zone that you buy adds ${mostPerZone}.`,
  );
}

export function trapsLeft(run: Run, kind: Supplied & { id: string }): number {
  return supplyLeft(run, kind, run.village.traps, (it) => it.kind === kind.id);
}
