import type { Shortcut } from "../input/keys.ts";
import { reel } from "./reel.svelte.ts";
import { watchReplay } from "./replays.ts";
import { toggleRoutes } from "./routes.svelte.ts";
import { study } from "./study.svelte.ts";

export const WAR_TABLE_SHORTCUTS: Shortcut[] = [
  { caps: ["O"], does: "Show or hide the horde's routes", bindings: { O: toggleRoutes } },
  { caps: ["P"], does: "Rehearse the wave", bindings: { P: study.toggleRehearsal } },
  { caps: ["I"], does: "Report on the last wave", bindings: { I: study.toggleReport } },
  { caps: ["Y"], does: "Watch the run's replay", bindings: { Y: () => reel.timeline ?? watchReplay() } },
  {
    caps: ["PgUp", "PgDn"],
    does: "In a replay, the wave before or after",
    bindings: { PageUp: reel.previousWave, PageDown: reel.nextWave },
  },
];
