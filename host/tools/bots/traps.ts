/** The traps that a bot lays: rings outside its inner wall, where the towers reach and the horde piles up. */
import type { Snapshot } from "../../index.ts";
import { command } from "./bot.ts";
import { buildingsOf, cellKey } from "./snapshot-queries.ts";
import type { Strategy } from "./strategies.ts";
import { type Purchase, squareAround } from "./walls.ts";

/** For each ring that is missing and that its land supplies, what laying it takes. */
export function trapRingPurchases(snapshot: Snapshot, strategy: Strategy): (Purchase & { kind: string })[] {
  const laid = new Set(snapshot.traps.map(cellKey));
  return strategy.trapRings.flatMap(({ kind, metersOut, needsTower, spacingCells = 1 }) => {
    const trap = snapshot.catalog.traps.find((it) => it.kind === kind);
    const { x, y, width, height } = squareAround(snapshot, strategy.innerWallMeters + metersOut);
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
    const cells = Math.ceil((2 * (width + height - 2)) / spacingCells);
    if (cells > (snapshot.trapSupply[kind] ?? Infinity)) return [];
    const price = trap.price * cells;
    return [{ kind, commands: [command("building.trap_chain.place", { kind, points })], price }];
  });
}
