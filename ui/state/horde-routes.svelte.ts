import { untrack } from "svelte";
import type { RoutesView } from "../../server/protocol/index.ts";
import { LatestQuery } from "../common/latest-query.svelte.ts";
import { type Command, connection } from "./connection.svelte.ts";
import { notices } from "./notices.svelte.ts";
import { panels } from "./open-panels.svelte.ts";
import { selection } from "./selection.svelte.ts";
import { routesHidden } from "./settings.svelte.ts";

/** Tracing holds the room up, so while a wall is dragged the room gets twice as long for everything else. */
const PAUSE_FACTOR = 2;
const RETRY_MS = 300;

export const routes = new LatestQuery<RoutesView>(PAUSE_FACTOR);

export const NO_ROUTES_YET = "Send scouts to see the routes that the horde will take.";

export const routesKnown = (): boolean => connection.game.waveIntel.knownSpawnArcs.length > 0;

export function toggleRoutes(): void {
  if (routesKnown()) routesHidden.toggle();
  else notices.refuse(NO_ROUTES_YET);
}

/** A plan that cannot be built leaves the routes as they are without it. */
async function fetchRoutes(plan?: Command): Promise<RoutesView | null> {
  const reply = await connection.hub.call("wave.routes", { plan });
  if (reply.ok) return reply.value;
  if (reply.reason !== "rate_limited") return plan ? fetchRoutes() : null;
  routes.askAgainIn(RETRY_MS);
  return routes.answer;
}

/** Keeps the routes current, with whatever is being drawn, for as long as the calling component lives. */
export function syncRoutes(): void {
  const { run, waveIntel, wallPieces, buildings } = $derived(connection.game);
  const wanted = $derived(
    connection.status === "open" &&
      run.phase === "planning" &&
      routesKnown() &&
      !routesHidden.on &&
      !panels.title &&
      !run.playback?.seekingTick,
  );
  // A wall has no length until it is dragged, and neither a trap nor a tower on a wall moves a route.
  const plan = $derived(
    selection.tool.mode === "build" || (selection.tool.mode === "wall" && selection.lineStart)
      ? selection.toolCommand?.command
      : undefined,
  );
  const subject = $derived(JSON.stringify([run.serial, run.scoutingLevel, run.currentWave, plan]));
  $effect(() => {
    void [subject, waveIntel, wallPieces, buildings];
    const currentPlan = untrack(() => plan);
    routes.ask(wanted ? () => fetchRoutes(currentPlan) : null);
  });
}
