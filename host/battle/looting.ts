import { ZONE_MARGIN_METERS } from "../../content/schemas/structures.ts";
import { expandRect } from "../common/geometry.ts";
import { type Core, TICKS_PER_SECOND } from "../engine/index.ts";
import { zoneId, zoneRect } from "../map/dimensions.ts";
import type { RunContext } from "../state/run.ts";

/** Follows which owned zones the horde overruns. Goblins at a zone's edge do not count, so a border wall keeps it. */
export class Looting {
  /** By owned zone, the seconds that goblins on foot have spent in it, as far as it takes to loot it. Never changed in place. */
  #goblinSeconds: readonly number[];
  readonly #zones: RunContext["run"]["village"]["zones"];
  readonly #enough: number;

  constructor(
    private readonly core: Core,
    { content, run }: RunContext,
  ) {
    const { lootingGoblinSeconds } = content.economy;
    this.#zones = lootingGoblinSeconds === undefined ? [] : run.village.zones;
    this.#enough = lootingGoblinSeconds ?? Infinity;
    this.#goblinSeconds = this.#zones.map(() => 0);
  }

  /** Call after every tick. */
  follow(): void {
    if (this.core.census().tick % TICKS_PER_SECOND !== 0) return;
    const next = this.#zones.map((zone, index) => {
      const before = this.#goblinSeconds[index] ?? 0;
      if (before === this.#enough) return before;
      const inside = this.core.countWalkers(expandRect(zoneRect(zone), -ZONE_MARGIN_METERS));
      return Math.min(this.#enough, before + inside);
    });
    if (next.some((seconds, index) => seconds !== this.#goblinSeconds[index])) this.#goblinSeconds = next;
  }

  state(): readonly number[] {
    return this.#goblinSeconds;
  }

  restore(goblinSeconds: readonly number[]): void {
    this.#goblinSeconds = goblinSeconds;
  }

  /** By zone id, from 0 to 1, which is looted. */
  shares(): Map<string, number> {
    return new Map(
      this.#zones.map((zone, index) => [zoneId(zone), (this.#goblinSeconds[index] ?? 0) / this.#enough]),
    );
  }

  /** Zone ids. */
  looted(): Set<string> {
    return new Set([...this.shares()].filter(([, share]) => share === 1).map(([id]) => id));
  }
}
