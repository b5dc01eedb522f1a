import type { CoreEvent, CoreEventKind } from "../engine/readings.ts";
import { tenths } from "../snapshot/figures.ts";
import type { CombatEventRow, CorpseRow, FeedbackRow } from "./rows.ts";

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
};

/** The bounded, expiring rows that show a fight. Nothing in the game reads them. */
export class Feedback {
  /** Each list is replaced, never changed, so that a reader can tell by identity. */
  corpses: CorpseRow[] = [];
  combatEvents: CombatEventRow[] = [];
  #lastId = 0;

  /** Drops the rows that have expired by `now`, and adds those of these events that there is room for. */
  update(now: number, events: readonly CoreEvent[] = [], defenderIds: readonly string[] = []): void {
    this.corpses = unexpired(this.corpses, now);
    this.combatEvents = unexpired(this.combatEvents, now);
    if (events.length === 0) return;

    const listed: Partial<Record<CoreEventKind, number>> = { death: this.corpses.length };
    for (const { kind } of this.combatEvents) listed[kind] = (listed[kind] ?? 0) + 1;
    const corpses: CorpseRow[] = [];
    const combatEvents: CombatEventRow[] = [];

    for (const event of events) {
      const { kind, defender, archetype } = event;
      const { rows, lifeTicks } = FEEDBACK_QUOTAS[kind];
      if ((listed[kind] = (listed[kind] ?? 0) + 1) > rows) continue;
      const row = {
        id: ++this.#lastId,
        tick: now,
        expiresTick: now + lifeTicks,
        x: tenths(event.x),
        y: tenths(event.y),
      };
      if (kind === "death") corpses.push({ ...row, archetype: archetype ?? 0 });
      else {
        combatEvents.push({
          ...row,
          kind,
          from: { x: tenths(event.from.x), y: tenths(event.from.y) },
          radiusMeters: tenths(event.radiusMeters),
          amount: tenths(event.amount),
          defenderId: defender === null ? null : (defenderIds[defender] ?? null),
          archetype,
        });
      }
    }
    if (corpses.length > 0) this.corpses = this.corpses.concat(corpses);
    if (combatEvents.length > 0) this.combatEvents = this.combatEvents.concat(combatEvents);
  }

  clear(): void {
    this.corpses = [];
    this.combatEvents = [];
  }
}

function unexpired<Row extends FeedbackRow>(rows: Row[], now: number): Row[] {
  const lives = (row: Row): boolean => now < row.expiresTick;
  return rows.every(lives) ? rows : rows.filter(lives);
}
