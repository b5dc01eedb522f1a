/**
 * What structures cost to repair and return in salvage. Costs round up and refunds down, and a repair never
 * adds more to the salvage than it costs, so no order of commands makes a profit.
 */
import { clamp } from "../common/geometry.ts";
import type { RunContext } from "../state/run.ts";
import { contentInForce } from "./modifiers.ts";
import type { Structure } from "./structure-index.ts";

/** Absorbs the error of summing fractions, so that a whole price does not round to its neighbour. */
const SLACK = 1e-6;

export function fullPrice({ content }: RunContext, structure: Structure): number {
  const tiers = structure.tiers.slice(0, structure.state.tier).reduce((sum, tier) => sum + tier.price, 0);
  return tiers + (structure.role === "gate" ? content.structures.gatePrice : 0);
}

export function repairPrice(context: RunContext, structures: readonly Structure[]): number {
  const lost = structures.reduce(
    (sum, structure) => sum + fullPrice(context, structure) * structure.state.damage,
    0,
  );
  return Math.max(1, Math.ceil((lost * contentInForce(context).economy.repairPercent) / 100 - SLACK));
}

/** As a price: zero or less. */
export function salvagePrice(context: RunContext, structures: readonly Structure[]): number {
  const { repairPercent, salvagePercent } = contentInForce(context).economy;
  let refund = 0;
  for (const structure of structures) {
    const { paid, damage } = structure.state;
    const percent = salvagePercent - Math.min(salvagePercent, repairPercent) * damage;
    refund += paid + (Math.max(0, fullPrice(context, structure) - paid) * percent) / 100;
  }
  return 0 - Math.floor(refund + SLACK);
}

/** The debt may reach the price and no further; the rest is waived. */
export function priceOnCredit(energy: number, price: number): number {
  return clamp(energy + price, 0, price);
}
