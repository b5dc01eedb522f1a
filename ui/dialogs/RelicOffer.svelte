<script lang="ts">
  import type { RelicOfferView } from "../../server/protocol/index.ts";
  import { schoolOf } from "../art/schools.ts";
  import HeldRelics from "../panels/campaign/HeldRelics.svelte";
  import { connection } from "../state/connection.svelte.ts";
  import { notices } from "../state/notices.svelte.ts";
  import ErrorMessage from "../widgets/ErrorMessage.svelte";
  import Icon from "../widgets/Icon.svelte";
  import { DialogRequest } from "./dialog-request.svelte.ts";

  const { offer }: { offer: RelicOfferView } = $props();
  const { relics, campaign, nextTide } = $derived(connection.game);
  const request = new DialogRequest();

  async function take({ relicId, name }: RelicOfferView["choices"][number]): Promise<void> {
    if (await request.change("relic.choose", { relicId })) notices.inform(`${name} is yours.`);
  }
</script>

<p aria-live="polite">
  Take one for the rest of the run{offer.picksLeft > 1 ? `, and then ${offer.picksLeft - 1} more` : ""}. The
  offer waits if you close this.
</p>
<div class="choices">
  <!-- Not keyed, so that the keyboard's focus stays when the next offer follows. -->
  {#each offer.choices as choice, place (place)}
    {const { icon, color } = $derived(schoolOf(choice.school))}
    {const alike = $derived(relics.filter(({ school }) => school === choice.school).length)}
    <button style:--tone={color} onclick={() => take(choice)}>
      <Icon name={icon} />
      <span class="words">
        <b>{choice.name}</b>
        <span>{choice.description}</span>
        <small>School of {choice.school}{alike > 0 ? `: you hold ${alike}` : ""}</small>
      </span>
    </button>
  {/each}
</div>
<ErrorMessage text={request.error} />
{#if campaign.tribe}<small><b>{campaign.tribe.name}.</b> {campaign.tribe.description}</small>{/if}
{#if nextTide?.boss}
  <small><b>{nextTide.boss.name}, wave {nextTide.wave}.</b> {nextTide.boss.description}</small>
{/if}
{#if relics.length > 0}<HeldRelics />{/if}

<style>
  .choices {
    display: grid;
    gap: 0.5rem;
  }

  button {
    gap: 0.7rem;
    padding: 0.7rem;
    background: radial-gradient(at top, color-mix(in srgb, var(--tone) 18%, transparent), transparent)
      var(--raised);
    font-weight: 500;
    text-align: left;
    --icon: 2.8rem;
  }

  button > :global(svg),
  button b {
    color: var(--tone);
  }

  button b {
    font: 700 1.1rem var(--display);
  }

  .words {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.3rem;
    overflow-wrap: anywhere;
  }

  .words > span {
    flex: 1;
  }

  @media (orientation: landscape) {
    .choices {
      grid-auto-columns: minmax(10rem, 1fr);
      grid-auto-flow: column;
    }

    button {
      flex-direction: column;
      min-height: 13rem;
      text-align: center;
    }
  }
</style>
