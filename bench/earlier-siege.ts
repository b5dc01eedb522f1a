import type { Core, WorldSpec } from "../host/engine/index.ts";
import type { Siege, SiegeOptions } from "../host/tools/siege/siege.ts";
import { type EarlierCommit, importFrom } from "./earlier-commit.ts";
import { createWarmSiege } from "./timing.ts";

/** Today's siege on an earlier commit's core, so that both play one scene and can take turns in one process. */
export async function createEarlierSiege(commit: EarlierCommit, options: SiegeOptions): Promise<Siege> {
  const { createCore } = await importFrom(commit, "endgate/core");
  return createWarmSiege(options, async (world: WorldSpec): Promise<Core> => {
    const core = await createCore(world);
    // Before bodies could rest or flee, the core said nothing of either.
    const census = core.census.bind(core);
    core.census = () => Object.assign({ fled: 0 }, census());
    core.setResting ??= () => {};
    return core;
  });
}
