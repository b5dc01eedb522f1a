import type { Attempt } from "../../../host/tools/bots/campaign.ts";
import type { BotName } from "../../../host/tools/bots/names.ts";
import type { EngineName, GameOptions } from "../../../host/index.ts";

export interface SweepJob extends Pick<GameOptions, "content"> {
  bot: BotName;
  seed: number;
  /** The run ends when this wave is cleared. */
  waves: number;
  engine: EngineName;
}

export interface SweepRun {
  seed: number;
  wavesCleared: number;
  failures: number;
  hash: string;
  /** Every wave that was fought, in order. */
  attempts: Attempt[];
}
