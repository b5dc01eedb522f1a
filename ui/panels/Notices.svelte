<script lang="ts">
  import { formatGameSpeed } from "../common/format.ts";
  import { withKey } from "../input/key-bindings.svelte.ts";
  import { jumpToAlarm } from "../state/announcements.ts";
  import { connection } from "../state/connection.svelte.ts";
  import { notices } from "../state/notices.svelte.ts";
  import { presence } from "../state/presence.svelte.ts";
  import Icon from "../widgets/Icon.svelte";

  /** `troubleOnly` leaves out all but a lost connection and refusals. */
  const { troubleOnly = false }: { troubleOnly?: boolean } = $props();

  const ICONS = { news: "check", refusal: "warning", alarm: "breach" } as const;
  const { speed, chosenSpeed, phase } = $derived(connection.game.run);
</script>

<div class="stack" aria-live="polite">
  {#if connection.status !== "open"}
    <p class="panel row alarm"><Icon name="offline" />The connection is lost. Trying again…</p>
  {:else if speed === 0 && !troubleOnly}
    <p class="panel row"><Icon name="pause" />Paused.{presence.canPlay ? " Orders still go through." : ""}</p>
  {:else if speed > chosenSpeed && !troubleOnly}
    <p class="panel row"><Icon name="march" />The horde marches. Time runs fast until the first blow.</p>
  {/if}
  {#each notices.shown.filter(({ tone }) => !troubleOnly || tone === "refusal") as notice (notice)}
    <p class="panel row {notice.tone}">
      <Icon name={ICONS[notice.tone]} />{notice.text}
      {#if notice.at}<button data-tip={withKey("Jump there", "alert")} onclick={jumpToAlarm}>
          Go there
        </button>{/if}
    </p>
  {/each}
  {#key notices.announcement}<p class="unseen">{notices.announcement.text}</p>{/key}
</div>
{#if connection.achievedSpeed !== null && phase === "combat" && speed > 0 && !troubleOnly}
  <small class="panel">
    The server manages {formatGameSpeed(connection.achievedSpeed)} of {formatGameSpeed(speed)}.
  </small>
{/if}

<style>
  div {
    align-items: center;
    max-width: 30rem;
  }

  .panel {
    padding-block: 0.35rem;
    pointer-events: none;
  }

  button {
    pointer-events: auto;
  }

  .refusal {
    color: var(--bad);
  }

  .alarm {
    border-color: var(--bad);
    background: #7d1d17;
    font-weight: 700;
  }
</style>
