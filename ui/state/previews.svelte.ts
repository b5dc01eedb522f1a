import { untrack } from "svelte";
import type { Preview } from "../../server/protocol/index.ts";
import type { Draft } from "../map/marks.ts";
import { company } from "../rooms/company.svelte.ts";
import { hand } from "./hand.svelte.ts";
import { Inquiry } from "./inquiry.svelte.ts";
import { type Command, link } from "./link.svelte.ts";
import { guideHidden } from "./settings.svelte.ts";

export const draft = new Inquiry<Draft>();
export const suggestion = new Inquiry<Preview>();

async function preview(command: Command): Promise<Preview | null> {
  const reply = await link.hub.call("plan.preview", command);
  return reply.ok ? reply.value : null;
}

/** Keeps both previews current for as long as the calling component lives. */
export function followPreviews(): void {
  const aimed = $derived(JSON.stringify(hand.aim?.command));
  // Whatever is built, bought or undone changes what these actions offer, or the energy.
  const actions = $derived(link.game.actions);
  const energy = $derived(link.game.run.energy);
  const walls = $derived(link.game.wallPieces);
  $effect(() => {
    void [aimed, actions, energy, aimed && walls];
    const { aim, tool } = untrack(() => ({ aim: hand.aim, tool: hand.tool }));
    draft.ask(
      aim &&
        (async () => {
          const answer = await preview(aim.command);
          return (
            answer && {
              tool,
              target: aim.target,
              preview: answer,
              asked: JSON.stringify(aim.command),
              removesGate: aim.removesGate,
            }
          );
        }),
    );
  });

  const guidance = $derived(link.game.guidance);
  $effect(() => {
    const { commandId: method, params, mapMode } = guidance;
    const builds = method !== null && mapMode !== "select" && mapMode !== "assign";
    const isGuided = company.plays && !guideHidden.on;
    suggestion.ask(builds && isGuided ? () => preview({ method, params: params ?? {} }) : null);
  });
}
