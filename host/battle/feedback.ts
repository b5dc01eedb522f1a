import { toTenths } from "../common/rounding.ts";
import type { CoreEvent, CoreEventKind } from "../engine/result-types.ts";
import type { CombatEventRow, CorpseRow } from "./feedback-types.ts";

/** Each kind has a quota of its own, so that a flood of one does not crowd out the others. */
export const FEEDBACK_QUOTAS: Record<CoreEventKind, { rows: number; lifeTicks: number }> = {
  death: { rows: 400, lifeTicks: 160 },
  attack: { rows: 64, lifeTicks: 10 },
  special: { rows: 16, lifeTicks: 24 },
  aura: { rows: 12, lifeTicks: 20 },
  heal: { rows: 12, lifeTicks: 16 },
  heroDamage: { rows: 8, lifeTicks: 10 },
  structureDamage: { rows: 24, lifeTicks: 10 },
  objectiveDamage: { rows: 6, lifeTicks: 10 },
  fall: { rows: 32, lifeTicks: 40 },
  blast: { rows: 48, lifeTicks: 16 },
  ignition: { rows: 24, lifeTicks: 10 },
  trap: { rows: 24, lifeTicks: 10 },
  power: { rows: 16, lifeTicks: 30 },
  rout: { rows: 32, lifeTicks: 40 },
  shot: { rows: 32, lifeTicks: 10 },
};

const KINDS = Object.keys(FEEDBACK_QUOTAS) as CoreEventKind[];

export interface FeedbackState {
  corpses: readonly CorpseRow[];
  combatEvents: readonly CombatEventRow[];
  lastId: number;
}

/** The bounded, expiring rows that show a fight. Nothing in the game reads them. */
export class Feedback {
  /** Each list is replaced, never changed, so that a reader can tell by identity. */
  corpses: CorpseRow[] = [];
  combatEvents: CombatEventRow[] = [];
  /** For each kind, when its listed rows expire, the soonest first. */
  readonly #expiries = new Map(KINDS.map((kind) => [kind, [] as number[]]));
  #lastId = 0;

  /** Drops the rows that have expired by `now`, and adds those of these events that there is room for. */
  update(now: number, events: readonly CoreEvent[] = [], defenderIds: readonly string[] = []): void {
    this.#expire(now);
    const corpses: CorpseRow[] = [];
    const combatEvents: CombatEventRow[] = [];
    for (const { kind, defender, archetype, x, y, from, radiusMeters, amount } of events) {
      const { rows, lifeTicks } = FEEDBACK_QUOTAS[kind];
      const expiries = this.#expiries.get(kind) as number[];
      if (expiries.length === rows) continue;
      const [id, expiresTick] = [++this.#lastId, now + lifeTicks];
      expiries.push(expiresTick);
      if (kind === "death") {
        corpses.push({
          id,
          tick: now,
          expiresTick,
          x: toTenths(x),
          y: toTenths(y),
          archetype: archetype ?? 0,
        });
        continue;
      }
      combatEvents.push({
        id,
        tick: now,
        expiresTick,
        x: toTenths(x),
        y: toTenths(y),
        kind,
        from: { x: toTenths(from.x), y: toTenths(from.y) },
        radiusMeters: toTenths(radiusMeters),
        amount: toTenths(amount),
        defenderId: defender === null ? null : (defenderIds[defender] ?? null),
        archetype,
      });
    }
    if (corpses.length > 0) this.corpses = this.corpses.concat(corpses);
    if (combatEvents.length > 0) this.combatEvents = this.combatEvents.concat(combatEvents);
  }

  clear(): void {
    this.#expire(Infinity);
  }

  state(): FeedbackState {
    return { corpses: this.corpses, combatEvents: this.combatEvents, lastId: this.#lastId };
  }

  /** Ids go on rising, since a reader takes a row with a known id for one that it has seen. */
  restore({ corpses, combatEvents, lastId }: FeedbackState): void {
    const firstId = Math.min(corpses[0]?.id ?? Infinity, combatEvents[0]?.id ?? Infinity, lastId + 1);
    const shift = Math.max(0, this.#lastId + 1 - firstId);
    this.clear();
    this.corpses = corpses.map((row) => ({ ...row, id: row.id + shift }));
    this.combatEvents = combatEvents.map((row) => ({ ...row, id: row.id + shift }));
    this.#lastId = lastId + shift;
    for (const { expiresTick } of corpses) this.#expiries.get("death")?.push(expiresTick);
    for (const { kind, expiresTick } of combatEvents) this.#expiries.get(kind)?.push(expiresTick);
  }

  #expire(now: number): void {
    let anyEvent = false;
    for (const [kind, expiries] of this.#expiries) {
      const before = expiries.length;
      while (expiries.length > 0 && (expiries[0] as number) <= now) expiries.shift();
      if (expiries.length === before) continue;
      if (kind === "death") this.corpses = this.corpses.slice(before - expiries.length);
      else anyEvent = true;
    }
    if (anyEvent) this.combatEvents = this.combatEvents.filter(({ expiresTick }) => now < expiresTick);
  }
}
