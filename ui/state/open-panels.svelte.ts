import type { OutcomeView } from "../../server/protocol/index.ts";

export interface Confirmation {
  title: string;
  text: string;
  /** The label of the button that goes ahead. */
  verb: string;
  proceed(): void;
}

export type SidePanelName = "roster" | "village" | "scouting" | "report" | "run";

type DialogName =
  | "menu"
  | "bestiary"
  | "keys"
  | "room"
  | "backups"
  | "newRun"
  | "relics"
  | "summary"
  | "settings"
  | "drills"
  | "bestRuns";

/** Which of the panels that open and close are open. */
class OpenPanels {
  /** The title screen stands in place of all the panels. */
  title = $state(false);
  side = $state<SidePanelName | null>(null);
  dialog = $state<DialogName | null>(null);
  /** The hero whose page the roster shows. */
  rosterId = $state("main");
  /** The end of a wave that this page has seen happen, until its banner is closed. */
  outcome = $state.raw<OutcomeView | null>(null);
  confirmation = $state.raw<Confirmation | null>(null);
}

export const panels = new OpenPanels();
