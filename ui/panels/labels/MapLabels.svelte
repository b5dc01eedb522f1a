<script lang="ts">
  import { pluralize } from "../../common/format.ts";
  import { centerOf } from "../../common/geometry.ts";
  import { isOnOffer } from "../../common/zones.ts";
  import { camera } from "../../state/camera.svelte.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import { orders } from "../../state/move-orders.svelte.ts";
  import { presence } from "../../state/presence.svelte.ts";
  import { toolPreview } from "../../state/previews.svelte.ts";
  import { selection } from "../../state/selection.svelte.ts";
  import { guideHidden } from "../../state/settings.svelte.ts";
  import Icon from "../../widgets/Icon.svelte";
  import Price from "../../widgets/Price.svelte";
  import BreachLabel from "./BreachLabel.svelte";
  import CampaignLabels from "./CampaignLabels.svelte";
  import MapLabel from "./MapLabel.svelte";
  import OrderLabels from "./OrderLabels.svelte";

  /** A zone narrower than this on the screen has room for its price alone. */
  const TRAITS_FROM_PIXELS = 64;
  const PRICE_FROM_PIXELS = 36;

  const { zones, guidance, catalog } = $derived(connection.game);
  const offered = $derived(selection.tool.mode === "zone_buy" ? zones.filter(isOnOffer) : []);
</script>

<div class="labels">
  <CampaignLabels />
  <BreachLabel />
  {#if !guideHidden.on && presence.canPlay && guidance.mapMode !== "select" && !selection.lineStart}
    <MapLabel at={guidance.focus}>
      <div class="beacon" role="img" aria-label="The guide points here"></div>
    </MapLabel>
  {/if}

  {#each offered as zone (zone.zoneId)}
    {const pixels = $derived(zone.width * camera.view.zoom)}
    {#if pixels >= PRICE_FROM_PIXELS}
      <MapLabel at={centerOf(zone)}>
        <div class="tag">
          <span class="row">
            {#if zone.state === "unaffordable"}<Icon name="lock" />{/if}<Price energy={zone.price} />
          </span>
          {#each pixels >= TRAITS_FROM_PIXELS ? catalog.traits.filter( ({ id }) => zone.traits.includes(id) ) : [] as trait (trait.id)}
            <small>{trait.name}</small>
          {/each}
        </div>
      </MapLabel>
    {/if}
  {/each}

  <div aria-live={selection.device === "keyboard" ? "polite" : "off"}>
    {#if toolPreview.answer && toolPreview.answer.tool.mode !== "zone_buy"}
      {const { tool, target, preview, removesGate } = $derived(toolPreview.answer)}
      <MapLabel callout at={{ x: target.x + target.width / 2, y: target.y - 1 }}>
        {#if !preview.ok}
          <span class="refusal row"><Icon name="warning" />{preview.message}</span>
        {:else if tool.mode === "wall"}
          {preview.cells?.length} m of wall
        {:else if tool.mode === "trap"}
          {pluralize(preview.cells?.length ?? 0, "trap")}
        {:else if tool.mode === "power"}
          {selection.aimingHero?.power?.name}
        {:else if tool.mode === "gate"}
          {removesGate ? "Remove this gate" : "Make a gate"}
        {/if}
        {#if (preview.ok && tool.mode !== "power") || preview.reason === "insufficient_energy"}<Price
            energy={preview.price ?? 0}
          />{/if}
      </MapLabel>
    {/if}
  </div>

  {#each orders.shown as order (order.id)}
    {#if order.message}
      <MapLabel callout at={order}>
        <span class="refusal row"><Icon name="warning" />{order.message}</span>
      </MapLabel>
    {/if}
  {/each}
  <OrderLabels />
</div>

<style>
  .labels {
    position: fixed;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }

  .refusal {
    color: var(--bad);
  }

  .tag {
    display: grid;
    justify-items: center;
    padding: 0.1rem 0.3rem;
    border-radius: 0.3rem;
    background: var(--panel);
    --icon: 0.75rem;
  }

  .tag .row {
    gap: 0.1rem;
  }

  .beacon {
    position: relative;
    width: 2rem;
    height: 2rem;
    border: 0.14rem solid var(--gold);
    border-radius: 50%;
    box-shadow: 0 0 0.6rem var(--gold);
  }

  .beacon::after {
    content: "";
    position: absolute;
    inset: -1.5rem 0.25rem auto;
    height: 1.2rem;
    background: var(--gold);
    clip-path: polygon(30% 0, 70% 0, 70% 40%, 100% 40%, 50% 100%, 0 40%, 30% 40%);
    animation: beckon 0.5s 8 alternate ease-in-out;
  }

  @keyframes beckon {
    to {
      translate: 0 -0.5rem;
    }
  }
</style>
