import type { Relic } from "../../content/schemas/relics.ts";
import { byId } from "../../content/lookup.ts";
import { offeredAction } from "../commands/check-command.ts";
import type { Action } from "../commands/receipt-types.ts";
import { chooseRelic } from "../commands/relics.ts";
import { offeredRelics, picksLeft } from "../rules/relics.ts";
import type { GameState } from "../session/game-state.ts";

export interface RelicView {
  relicId: string;
  name: string;
  description: string;
  /** Relics of one school work well together. */
  school: string;
}

export interface RelicOfferView {
  /** This one included. The next offer shows once this one is taken. */
  picksLeft: number;
  choices: (RelicView & { action: Action })[];
}

const relicView = ({ id, name, description, school }: Relic): RelicView => ({
  relicId: id,
  name,
  description,
  school,
});

/** In the order chosen. */
export function heldRelicViews({ content, run }: GameState): RelicView[] {
  return run.relics.map((id) => relicView(byId(content.relics?.relics ?? [], id)));
}

export function relicOfferView(game: GameState): RelicOfferView | null {
  const choices = offeredRelics(game).map((relic) => ({
    ...relicView(relic),
    action: offeredAction(game, chooseRelic, { relicId: relic.id }, `Take ${relic.name}`),
  }));
  return choices.length > 0 ? { picksLeft: picksLeft(game), choices } : null;
}
