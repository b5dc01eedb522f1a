import type { OutcomeView } from "../../server/protocol/index.ts";

export interface Question {
  title: string;
  text: string;
  /** The label of the button that goes ahead. */
  verb: string;
  proceed(): void;
}

export type SheetName = "roster" | "village" | "report" | "study";

/** Which of the panels that open and close are open. */
class Screens {
  sheet = $state<SheetName | null>(null);
  dialog = $state<"menu" | "bestiary" | "keys" | "room" | "backups" | null>(null);
  /** The hero whose page the roster shows. */
  rosterId = $state("main");
  /** The end of a wave that this page has seen happen, until its banner is closed. */
  outcome = $state.raw<OutcomeView | null>(null);
  question = $state.raw<Question | null>(null);
}

export const screens = new Screens();
