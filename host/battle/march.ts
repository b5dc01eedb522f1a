import type { Campaign } from "../../content/schemas/campaign.ts";
import type { Core } from "../engine/index.ts";
import type { CoreEventKind, DefenderId } from "../engine/result-types.ts";

/** What happens only with the horde at the village's defences. So does any attack but a building's. */
const AT_CLOSE_QUARTERS: readonly CoreEventKind[] = [
  ...(["heroDamage", "structureDamage", "objectiveDamage", "fall", "shot"] as const),
  ...(["trap", "special", "power"] as const),
];

/**
 * The time from the horn until the horde reaches the defences, which the game hurries through. It changes no tick.
 * Shelling does not end it, since mortars reach the horde half a minute's walk away.
 */
export class March {
  #hasEnded = false;

  /** Without a pace there is no hurry. */
  constructor(
    private readonly core: Core,
    private readonly buildings: ReadonlySet<DefenderId | null>,
    private readonly pace?: Campaign["march"],
  ) {}

  /** The least speed at which the game should run now. */
  get speed(): number {
    const { pace, core } = this;
    return pace && !this.#hasEnded && core.census().tick >= pace.afterTicks ? pace.speed : 1;
  }

  /** Call after every tick. */
  follow(): void {
    if (!this.pace || this.#hasEnded) return;
    this.#hasEnded = this.core
      .events()
      .some(({ kind, defender }) =>
        kind === "attack" ? !this.buildings.has(defender) : AT_CLOSE_QUARTERS.includes(kind),
      );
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
