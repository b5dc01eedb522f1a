import { ZONE_MARGIN_METERS } from "../../content/schemas/structures.ts";
import { type Core, type Rect, TICKS_PER_SECOND } from "../engine/index.ts";
import { zoneId, zoneRect } from "../map/dimensions.ts";
import type { RunContext } from "../state/run.ts";

type Zones = RunContext["run"]["village"]["zones"];

/**
 * Where goblins count as being in each zone. The village's outer edge is left out, so that a border wall keeps it.
 * An edge between two zones is not, or the horde could be led down lanes that belong to neither.
 */
function lootedAreas(zones: Zones): Rect[] {
  const owned = new Set(zones.map(zoneId));
  return zones.map((zone) => {
    const marginToward = (x: number, y: number): number =>
      owned.has(zoneId({ zoneX: zone.zoneX + x, zoneY: zone.zoneY + y })) ? 0 : ZONE_MARGIN_METERS;
    const [west, east] = [marginToward(-1, 0), marginToward(1, 0)];
    const [north, south] = [marginToward(0, -1), marginToward(0, 1)];
    const { x, y, width, height } = zoneRect(zone);
    return { x: x + west, y: y + north, width: width - west - east, height: height - north - south };
  });
}

/** Follows which owned zones the horde overruns. */
export class Looting {
  /** By owned zone, the seconds that goblins on foot have spent in it, as far as it takes to loot it. Never changed in place. */
  #goblinSeconds: readonly number[];
  readonly #zones: Zones;
  readonly #areas: readonly Rect[];
  readonly #enough: number;

  constructor(
    private readonly core: Core,
    { content, run }: RunContext,
  ) {
    const { lootingGoblinSeconds } = content.economy;
    this.#zones = lootingGoblinSeconds === undefined ? [] : run.village.zones;
    this.#areas = lootedAreas(this.#zones);
    this.#enough = lootingGoblinSeconds ?? Infinity;
    this.#goblinSeconds = this.#zones.map(() => 0);
  }

  /** Call after every tick. */
  follow(): void {
    if (this.core.census().tick % TICKS_PER_SECOND !== 0) return;
    const next = this.#areas.map((area, index) => {
      const before = this.#goblinSeconds[index] ?? 0;
      if (before === this.#enough) return before;
      return Math.min(this.#enough, before + this.core.countWalkers(area));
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
