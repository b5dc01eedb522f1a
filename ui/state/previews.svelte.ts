import { untrack } from "svelte";
import type { Preview } from "../../server/protocol/index.ts";
import { LatestQuery } from "../common/latest-query.svelte.ts";
import { type Command, connection } from "./connection.svelte.ts";
import type { Tool, ToolPreview } from "./map-ui-state.ts";
import { panels } from "./open-panels.svelte.ts";
import { presence } from "./presence.svelte.ts";
import { selection } from "./selection.svelte.ts";
import { guideHidden } from "./settings.svelte.ts";
import type { ToolCommand } from "./tool-command.ts";

export const toolPreview = new LatestQuery<ToolPreview>();
export const guidePreview = new LatestQuery<Preview>();

async function preview(command: Command): Promise<Preview | null> {
  const reply = await connection.hub.call("plan.preview", command);
  return reply.ok ? reply.value : null;
}

async function previewTool(tool: Tool, { command, ...rest }: ToolCommand): Promise<ToolPreview | null> {
  const answer = await preview(command);
  return answer && { ...rest, tool, preview: answer, commandJson: JSON.stringify(command) };
}

/** Keeps both previews current for as long as the calling component lives. */
export function syncPreviews(): void {
  const commandJson = $derived(JSON.stringify(selection.toolCommand?.command));
  // Whatever is built, bought or undone changes what these actions offer, or the energy.
  const actions = $derived(connection.game.actions);
  const energy = $derived(connection.game.run.energy);
  const walls = $derived(connection.game.wallPieces);
  // A power's aim stands or falls with its hero's place and readiness.
  const aimer = $derived.by(() => {
    const hero = selection.aimingHero;
    return hero && [hero.x, hero.y, hero.downed, hero.power?.readyInTicks === 0].join();
  });
  $effect(() => {
    void [commandJson, actions, energy, commandJson && walls, aimer];
    const [request, tool] = untrack(() => [selection.toolCommand, selection.tool] as const);
    toolPreview.ask(request && (() => previewTool(tool, request)));
  });

  const guidance = $derived(connection.game.guidance);
  $effect(() => {
    const { commandId: method, params, mapMode } = guidance;
    const builds = method !== null && !["select", "assign", "power"].includes(mapMode);
    const isGuided = presence.canPlay && !guideHidden.on && !panels.title;
    guidePreview.ask(builds && isGuided ? () => preview({ method, params: params ?? {} }) : null);
  });
}
