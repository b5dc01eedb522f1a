import { type Refusal, refuse } from "../common/result.ts";
import type { Run } from "../state/run.ts";

/** Refuses one more of a kind of tower, or of a fork, once the village has as many as its land supplies. */
export function supplyRefusal(
  { village: { towers, zones } }: Run,
  { mostPerZone = Infinity }: { mostPerZone?: number | undefined },
  isAlike: (tower: Run["village"]["towers"][number]) => boolean,
): Refusal | undefined {
  const most = mostPerZone * zones.length;
  if (towers.length < most || towers.filter(isAlike).length < most) return undefined;
  return refuse(
    "limit_exceeded",
    `Your land supplies only ${most} of these. Each zone that you buy adds ${mostPerZone}.`,
  );
}
