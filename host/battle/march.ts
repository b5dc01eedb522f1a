import type { Campaign } from "../../content/schemas/campaign.ts";
import type { Core } from "../engine/index.ts";
import type { CoreEventKind } from "../engine/result-types.ts";

/** What happens with no foe in reach. */
const PEACEFUL: readonly CoreEventKind[] = ["aura", "heal"];

/** The time from the horn to the first blow, which the game hurries through. It changes no tick. */
export class March {
  #ticks = 0;

  /** Without a pace there is no hurry. */
  constructor(
    private readonly core: Core,
    private pace?: Campaign["march"],
  ) {}

  /** The least speed at which the game should run now. */
  get speed(): number {
    return this.pace && this.#ticks >= this.pace.afterTicks ? this.pace.speed : 1;
  }

  /** Call after every tick. */
  follow(): void {
    this.#ticks++;
    if (this.pace && this.core.events().some(({ kind }) => !PEACEFUL.includes(kind))) this.end();
  }

  end(): void {
    this.pace = undefined;
  }
}
