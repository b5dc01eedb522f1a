import type { LootingView } from "../../server/protocol/index.ts";
import { connection } from "./connection.svelte.ts";
import { panels } from "./open-panels.svelte.ts";
import { reportViewer } from "./report-viewer.svelte.ts";

class Looting {
  private readonly live = $derived(connection.game.looting);
  private readonly past = $derived((reportViewer.report ?? panels.outcome)?.lootedZones);
  /** What the map marks: the fight's looting, or else that of the report or the banner which is open. */
  readonly shown: readonly LootingView[] = $derived(
    this.past?.map((zoneId) => ({ zoneId, share: 1 })) ?? this.live,
  );
}

export const looting = new Looting();
