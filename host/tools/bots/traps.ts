/** The traps that a bot lays: rings outside its inner wall, where the towers reach and the horde piles up. */
import { expandRect } from "../../common/geometry.ts";
import type { Snapshot } from "../../index.ts";
import { command } from "./bot.ts";
import { buildingsOf, cellKey } from "./snapshot-queries.ts";
import type { Strategy } from "./strategies.ts";
import { innerWallRect, type Purchase } from "./walls.ts";

/** For each ring that is missing, what laying it takes. */
export function trapRingPurchases(snapshot: Snapshot, strategy: Strategy): (Purchase & { kind: string })[] {
  const laid = new Set(snapshot.traps.map(cellKey));
  return strategy.trapRings.flatMap(({ kind, metersOut, needsTower }) => {
    const trap = snapshot.catalog.traps.find((it) => it.kind === kind);
    const { x, y, width, height } = expandRect(innerWallRect(snapshot, strategy), metersOut);
    const unusable = needsTower !== undefined && buildingsOf(snapshot, needsTower).length === 0;
    if (!trap || unusable || laid.has(cellKey({ x, y }))) return [];
    const [east, south] = [x + width - 1, y + height - 1];
    const points = [
      { x, y },
      { x: east, y },
      { x: east, y: south },
      { x, y: south },
      { x, y },
    ];
    const price = trap.price * 2 * (width + height - 2);
    return [{ kind, commands: [command("building.trap_chain.place", { kind, points })], price }];
  });
}
