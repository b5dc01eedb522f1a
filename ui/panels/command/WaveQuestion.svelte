<script lang="ts">
  import { connection } from "../../state/connection.svelte.ts";
  import { waveQuestion } from "../../state/wave-question.ts";

  /** `brief` leaves out the advice. */
  const { brief = false }: { brief?: boolean } = $props();
  const { text, fears } = $derived(waveQuestion(connection.game));
</script>

<p class={{ brief }}>
  <b>{text}</b>
  {#if fears && !brief}<small>Fears: {fears}</small>{/if}
</p>

<style>
  p {
    display: grid;
    padding-left: 0.5rem;
    border-left: 2px solid var(--gold);
  }

  .brief {
    padding: 0;
    border: 0;
    text-align: center;
  }

  b {
    color: var(--gold);
  }
</style>
