import { connection } from "./connection.svelte.ts";
import { notices } from "./notices.svelte.ts";
import { panels } from "./open-panels.svelte.ts";
import { presence } from "./presence.svelte.ts";

export const canChooseRelic = (): boolean =>
  presence.canPlay && connection.game.run.phase === "planning" && connection.game.relicOffer !== null;

export function openRelicOffer(): void {
  if (canChooseRelic()) [panels.dialog, panels.outcome] = ["relics", null];
  else if (!connection.game.relicOffer) notices.refuse("No relic is on offer.");
  else notices.refuse(presence.canPlay ? "Relics are chosen between waves." : "Only players choose relics.");
}
