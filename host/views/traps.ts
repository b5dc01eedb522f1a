import type { TrapStructure } from "../rules/structure-index.ts";
import { trapsLeft } from "../rules/supply.ts";
import type { GameState } from "../session/game-state.ts";
import type { TrapView } from "./village-types.ts";

export function trapView({ battle }: GameState, trap: TrapStructure): TrapView {
  const { kind, x, y } = trap.state;
  const charges = battle?.chargesOf(trap) ?? trap.kind.charges ?? Infinity;
  return { trapId: trap.id, kind, x, y, charges: charges === Infinity ? null : charges };
}

export function trapSupplyView({ content, run }: GameState): Record<string, number> {
  const limited = content.structures.traps?.filter(({ mostPerZone }) => mostPerZone) ?? [];
  return Object.fromEntries(limited.map((kind) => [kind.id, trapsLeft(run, kind)]));
}
