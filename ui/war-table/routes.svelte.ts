import { untrack } from "svelte";
import type { RoutesView } from "../../server/protocol/index.ts";
import { hand } from "../state/hand.svelte.ts";
import { Inquiry } from "../state/inquiry.svelte.ts";
import { type Command, link } from "../state/link.svelte.ts";
import { notices } from "../state/notices.svelte.ts";
import { routesHidden } from "../state/settings.svelte.ts";

/** Tracing holds the room up, so while a wall is dragged the room gets twice as long for everything else. */
const REST_PER_ANSWER = 2;
const RETRY_MS = 300;

export const routes = new Inquiry<RoutesView>(REST_PER_ANSWER);

export const NO_ROUTES_YET = "Send scouts to see the routes that the horde will take.";

export const routesKnown = (): boolean => link.game.waveIntel.knownSpawnArcs.length > 0;

export function toggleRoutes(): void {
  if (routesKnown()) routesHidden.toggle();
  else notices.post({ tone: "refusal", text: NO_ROUTES_YET });
}

/** A plan that cannot be built leaves the routes as they are without it. */
async function fetchRoutes(plan?: Command): Promise<RoutesView | null> {
  const reply = await link.hub.call("wave.routes", { plan });
  if (reply.ok) return reply.value;
  if (reply.reason !== "rate_limited") return plan ? fetchRoutes() : null;
  routes.askAgainIn(RETRY_MS);
  return routes.answer;
}

/** Keeps the routes current, with whatever is being drawn, for as long as the calling component lives. */
export function followRoutes(): void {
  const { run, waveIntel, wallPieces, buildings } = $derived(link.game);
  const wanted = $derived(
    link.status === "open" &&
      run.phase === "planning" &&
      routesKnown() &&
      !routesHidden.on &&
      !run.playback?.seekingTick,
  );
  // A wall has no length until it is dragged, and a tower on a wall moves no route.
  const plan = $derived(hand.tool.mode === "build" || hand.anchor ? hand.aim?.command : undefined);
  const subject = $derived(JSON.stringify([run.serial, run.scoutingLevel, run.currentWave, plan]));
  $effect(() => {
    void [subject, waveIntel, wallPieces, buildings];
    const supposed = untrack(() => plan);
    routes.ask(wanted ? () => fetchRoutes(supposed) : null);
  });
}
