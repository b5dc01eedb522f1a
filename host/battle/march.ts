import type { Campaign } from "../../content/schemas/campaign.ts";
import type { Core } from "../engine/index.ts";
import type { CoreEventKind } from "../engine/result-types.ts";

/** What happens with no foe in reach. */
const PEACEFUL: readonly CoreEventKind[] = ["aura", "heal"];

/** The time from the horn to the first blow, which the game hurries through. It changes no tick. */
export class March {
  #hasEnded = false;

  /** Without a pace there is no hurry. */
  constructor(
    private readonly core: Core,
    private readonly pace?: Campaign["march"],
  ) {}

  /** The least speed at which the game should run now. */
  get speed(): number {
    const { pace, core } = this;
    return pace && !this.#hasEnded && core.census().tick >= pace.afterTicks ? pace.speed : 1;
  }

  /** Call after every tick. */
  follow(): void {
    if (this.pace && !this.#hasEnded && this.core.events().some(({ kind }) => !PEACEFUL.includes(kind)))
      this.end();
  }

  end(): void {
    this.#hasEnded = true;
  }

  state(): boolean {
    return this.#hasEnded;
  }

  restore(hasEnded: boolean): void {
    this.#hasEnded = hasEnded;
  }
}
