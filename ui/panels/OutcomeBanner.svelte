<script lang="ts">
  import type { OutcomeView } from "../../server/protocol/index.ts";
  import type { IconName } from "../art/icons.ts";
  import { formatNumber, pluralize } from "../common/format.ts";
  import { panels } from "../state/open-panels.svelte.ts";
  import { reportViewer } from "../state/report-viewer.svelte.ts";
  import { selection } from "../state/selection.svelte.ts";
  import Icon from "../widgets/Icon.svelte";
  import IconButton from "../widgets/IconButton.svelte";
  import Price from "../widgets/Price.svelte";
  import EarlierWaveButton from "./replay/EarlierWaveButton.svelte";

  /** A loss or a victory stays until it is closed. */
  const CLEAR_SHOWN_MS = 7000;

  function bannerFor(last: OutcomeView): { icon: IconName; title: string; text?: string } {
    if (last.outcome === "abandoned")
      return {
        icon: "drill",
        title: "Drill abandoned",
        text: "It has done no harm, and all that you built stays.",
      };
    if (last.outcome === "failed" && last.drill)
      return {
        icon: "drill",
        title: "Drill lost",
        text: "It was only practice. Try it again, or abandon it. Whatever you build now stays.",
      };
    if (last.outcome === "failed")
      return {
        icon: "skull",
        title: "The Endgate has fallen",
        text: "Your village stands as it did before the wave. Strengthen it, and try again.",
      };
    if (last.victory)
      return {
        icon: "laurels",
        title: "Victory",
        text: "The Endgate has held. The waves go on for as long as you dare.",
      };
    if (last.practice)
      return {
        icon: "drill",
        title: "Drill cleared",
        text: "It was practice, so it paid nothing and did no harm.",
      };
    return { icon: "laurels", title: `Wave ${last.wave} cleared` };
  }

  const lastOutcome = $derived(panels.outcome);
  const lost = $derived(lastOutcome?.outcome === "failed");
  const close = (): void => void (panels.outcome = null);

  // Taking a tool or opening a side panel means that the player has read it, and needs the map.
  $effect(() => {
    if (selection.tool.mode !== "select" || panels.side !== null) close();
  });

  $effect(() => {
    if (!lastOutcome || lastOutcome.outcome === "failed" || lastOutcome.victory) return;
    const timer = setTimeout(close, CLEAR_SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

<div role="status" class="stack">
  {#if lastOutcome}
    {const { icon, title, text } = $derived(bannerFor(lastOutcome))}
    <section class={["panel banner stack", { lost }]} aria-label="Outcome">
      <h2><Icon name={icon} />{title}</h2>
      {#if text}<p>{text}</p>{/if}
      {#if lastOutcome.outcome !== "abandoned"}
        <ul class="row">
          <li><b>{formatNumber(lastOutcome.killed)}</b> slain</li>
          {#if lastOutcome.fled > 0}<li><b>{formatNumber(lastOutcome.fled)}</b> fled</li>{/if}
          {#if lastOutcome.breaches > 0}<li>
              <b>{formatNumber(lastOutcome.breaches)} m</b> of wall broken
            </li>{/if}
          {#if lastOutcome.lootedZones.length > 0}<li>
              <b>{pluralize(lastOutcome.lootedZones.length, "zone")}</b>
              looted{#if lastOutcome.energyLooted > 0}, losing <Price
                  energy={lastOutcome.energyLooted}
                />{/if}
            </li>{/if}
          {#if lastOutcome.energyGained > 0}<li><Price energy={-lastOutcome.energyGained} /></li>{/if}
          {#if lastOutcome.scoreGained > 0}<li><b>+{formatNumber(lastOutcome.scoreGained)}</b> score</li>{/if}
        </ul>
        <div class="row buttons">
          <button onclick={reportViewer.toggleReport}>
            <Icon name="report" />{lost ? "See why" : "See the report"}
          </button>
          {#if lastOutcome.victory}
            <button onclick={() => (panels.dialog = "summary")}><Icon name="score" />Summary</button>
          {/if}
          <EarlierWaveButton />
        </div>
      {/if}
      <IconButton icon="close" label="Close the banner" onclick={close} />
    </section>
  {/if}
</div>

<style>
  [role="status"] {
    width: 32rem;
    max-width: 100%;
    min-height: 0;
  }

  section {
    position: relative;
    align-items: center;
    padding: 0.9rem 1rem 1rem;
    overflow: hidden auto;
    border-block: 2px solid var(--tone);
    background: radial-gradient(
        60% 100% at top,
        color-mix(in srgb, var(--tone) 22%, transparent),
        transparent
      )
      var(--panel);
    text-align: center;
    animation: unfurl 0.35s ease-out;
    --tone: var(--gold);
  }

  .lost {
    --tone: var(--bad);
  }

  h2 {
    display: grid;
    justify-items: center;
    gap: 0.2rem;
    color: var(--tone);
    font-size: min(1.95rem, 6.2vw);
    --icon: 2.4rem;
  }

  ul {
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.2rem 1.4rem;
    font-size: 1.15rem;
  }

  section > :global(button) {
    position: absolute;
    inset: 0.4rem 0.4rem auto auto;
  }

  @media (max-height: 520px) {
    section {
      padding: 0.6rem;
    }

    h2 {
      display: flex;
      align-items: center;
      min-height: calc(var(--target) - 0.4rem);
      padding-inline: var(--target);
      font-size: 1.3rem;
      --icon: 1.6rem;
    }
  }

  @keyframes unfurl {
    from {
      opacity: 0;
    }
  }

  .buttons {
    flex-wrap: wrap;
    justify-content: center;
  }
</style>
