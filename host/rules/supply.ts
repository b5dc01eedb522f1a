import { type Refusal, refuse } from "../common/result.ts";
import type { Run } from "../state/run.ts";

/** Refuses to add more of a kind of tower, fork or trap than the village's land supplies. */
export function supplyRefusal<Built>(
  { village: { zones } }: Run,
  { mostPerZone }: { mostPerZone?: number | undefined },
  built: readonly Built[],
  isAlike: (it: Built) => boolean,
  added = 1,
): Refusal | undefined {
  if (mostPerZone === undefined) return undefined;
  const most = mostPerZone * zones.length;
  const left = most - built.filter(isAlike).length;
  if (added <= left) return undefined;
  const supply = left > 0 ? `${left} more` : most;
  return refuse(
    "limit_exceeded",
    `Your land supplies only ${supply} of these. Each zone that you buy adds ${mostPerZone}.`,
  );
}
