<!-- What the server offers to do with a piece of wall or a trap. Their rows are too many to carry it. -->
<script lang="ts">
  import type { Action } from "../../../server/protocol/index.ts";
  import { LatestQuery } from "../../common/latest-query.svelte.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import ActionButton from "../../widgets/ActionButton.svelte";

  const { id }: { id: string } = $props();
  const { wallPieces, traps } = $derived(connection.game);
  const { energy, phase } = $derived(connection.game.run);

  const offered = new LatestQuery<{ buildingId: string; actions: Action[] }>();
  $effect(() => {
    if (phase === "combat") return offered.ask(null);
    void [energy, wallPieces, traps];
    const buildingId = id;
    offered.ask(async () => {
      const reply = await connection.hub.call("building.actions", { buildingId });
      return reply.ok ? { buildingId, actions: reply.value } : null;
    });
  });
</script>

{#each offered.answer?.buildingId === id ? offered.answer.actions : [] as action (action.method)}
  <ActionButton {action} />
{/each}
