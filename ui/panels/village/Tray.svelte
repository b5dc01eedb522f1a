<!-- The choices and the hint for the tool in hand, and on touch the step that confirms it. -->
<script lang="ts">
  import type { MapMode } from "../../../server/protocol/index.ts";
  import { type Device, hand } from "../../state/hand.svelte.ts";
  import { draft } from "../../state/previews.svelte.ts";
  import Icon from "../../widgets/Icon.svelte";
  import IconButton from "../../widgets/IconButton.svelte";
  import Price from "../../widgets/Price.svelte";
  import KindChoices from "./KindChoices.svelte";
  import ZoneAdvice from "./ZoneAdvice.svelte";

  const CHOOSE: Record<Device, string> = { mouse: "Click", touch: "Tap", keyboard: "Press Enter on" };
  const DRAW_WALL: Record<Device, string> = {
    mouse: "Drag across your land.",
    touch: "Drag across your land. Two fingers pan.",
    keyboard: "Press Enter at each end.",
  };
  const TARGETS: Partial<Record<MapMode, string>> = {
    assign: "the place to send your heroes",
    gate: "a piece of wall. Heroes pass through gates; goblins must break them",
    tower: "a wall",
    build: "a gold slot",
    zone_buy: "a gold zone to buy it",
  };

  const { tool, device } = $derived(hand);
  const confirming = $derived(device === "touch" && tool.mode !== "zone_buy" && hand.aim !== null);
  const preview = $derived(draft.answer?.preview);
</script>

{#if tool.mode !== "select"}
  <section class="panel stack" aria-label="Tool in hand">
    {#if tool.mode === "tower" || (tool.mode === "build" && tool.movingId === undefined)}
      <KindChoices mode={tool.mode} chosen={tool.kind} />
    {:else if tool.mode === "zone_buy"}
      <ZoneAdvice />
    {/if}
    <div class="row">
      {#if tool.mode === "wall" && !confirming}
        {#each [["line", "Line"], ["ring", "Ring"]] as const as [shape, name] (shape)}
          <button aria-pressed={tool.shape === shape} onclick={() => hand.take({ mode: "wall", shape })}>
            {name}
          </button>
        {/each}
      {:else if tool.mode === "build" && tool.movingId === undefined}
        <IconButton icon="redo" label="Rotate" cap="R" onclick={() => hand.rotate()} />
      {/if}
      {#if confirming}
        <button class="primary grow" aria-disabled={!preview?.ok} onclick={() => hand.commit()}>
          <Icon name="check" />Confirm{#if preview?.price}<Price energy={preview.price} />{/if}
        </button>
        <button onclick={() => hand.take(tool)}>Cancel</button>
      {:else}
        <p class="grow">
          {tool.mode === "wall" ? DRAW_WALL[device] : `${CHOOSE[device]} ${TARGETS[tool.mode]}.`}
        </p>
        <button data-tip="Put the tool down (Esc)" onclick={() => hand.enter("select")}>Done</button>
      {/if}
    </div>
  </section>
{/if}

<style>
  section {
    max-width: 36rem;
    padding: 0.4rem 0.5rem;
  }

  p {
    padding-inline: 0.3rem;
  }

  @media (orientation: portrait) {
    section {
      max-width: none;
    }
  }
</style>
