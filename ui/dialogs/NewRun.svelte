<script lang="ts">
  import { formatMultiplier } from "../common/format.ts";
  import { connection } from "../state/connection.svelte.ts";
  import { startRun } from "../state/run-actions.ts";
  import Icon from "../widgets/Icon.svelte";
  import IconButton from "../widgets/IconButton.svelte";

  const MAX_SEED = 2 ** 32 - 1;

  const { campaign, run } = connection.game;
  let difficulty = $state(run.difficulty);
  let omens = $state.raw(run.omens);
  let seedText = $state(String(run.seed));
  /** The date in UTC, so that everyone shares a map. Null unless today's seed is chosen. */
  let day = $state<string | null>(null);

  /** People copy numbers with spaces around them and separators between their thousands. */
  const seed = $derived(
    /^(\d+|\d{1,3}([, ]\d{3})+)$/.test(seedText.trim()) ? Number(seedText.replace(/\D/g, "")) : NaN,
  );
  const seedValid = $derived(day !== null || seed <= MAX_SEED);
  const multiplier = $derived(
    [
      ...campaign.difficulties.filter(({ id }) => id === difficulty),
      ...campaign.omens.filter(({ id }) => omens.includes(id)),
    ].reduce((product, { scorePercent }) => (product * scorePercent) / 100, 1),
  );

  function toggleOmen(id: string): void {
    omens = omens.includes(id) ? omens.filter((other) => other !== id) : [...omens, id];
  }

  function setSeed(text: string): void {
    [seedText, day] = [text, null];
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (seedValid) startRun({ ...(day ? { day } : { seed }), difficulty, omens });
  }
</script>

{#snippet choice(it: (typeof campaign.omens)[number], isChosen: boolean, onclick: () => void)}
  <button type="button" class="choice" aria-pressed={isChosen} {onclick}>
    <span class="row">
      {#if isChosen}<Icon name="check" />{/if}<span class="grow">{it.name}</span>
      <span class="multiplier">{formatMultiplier(it.scorePercent / 100)}</span>
    </span>
    <small>{it.description}</small>
  </button>
{/snippet}

<form class="stack" onsubmit={submit}>
  <div class="options stack">
    {#if campaign.difficulties.length > 0}
      <h3 id="difficulty">Difficulty</h3>
      <div class="choices difficulties" role="group" aria-labelledby="difficulty">
        {#each campaign.difficulties as it (it.id)}
          {@render choice(it, it.id === difficulty, () => (difficulty = it.id))}
        {/each}
      </div>
    {/if}
    <h3>Map</h3>
    <div class="row">
      <label for="seed">Seed</label>
      <input
        id="seed"
        class="grow"
        inputmode="numeric"
        autocomplete="off"
        placeholder={day}
        aria-invalid={!seedValid}
        aria-describedby="seed-rule"
        bind:value={() => (day ? "" : seedText), setSeed}
      />
      <IconButton
        icon="dice"
        label="Roll a seed"
        data-repeats
        onclick={() => setSeed(String(Math.floor(Math.random() * 1e6)))}
      />
      <button
        type="button"
        aria-pressed={day !== null}
        onclick={() => (day = day ? null : new Date().toISOString().slice(0, 10))}
      >
        <Icon name="today" />Today's seed
      </button>
    </div>
    <small id="seed-rule" class={{ invalid: !seedValid }} role="status">
      {#if !seedValid}A seed is a whole number from 0 to 4,294,967,295.
      {:else if day}Everyone who plays today's seed gets the same run.
      {:else}The seed decides the land, the tribe and the waves.{/if}
    </small>
    {#if campaign.omens.length > 0}
      <h3 id="omens">Omens</h3>
      <small>Each makes the run harder, and multiplies its score.</small>
      <div class="choices" role="group" aria-labelledby="omens">
        {#each campaign.omens as it (it.id)}
          {@render choice(it, omens.includes(it.id), () => toggleOmen(it.id))}
        {/each}
      </div>
    {/if}
  </div>
  <div class="row">
    <p class="grow" role="status">Score <b class="multiplier">{formatMultiplier(multiplier)}</b></p>
    <button class="primary grow" aria-disabled={!seedValid}><Icon name="horn" />Start the run</button>
  </div>
</form>

<style>
  form {
    min-height: 0;
  }

  /* The button that starts the run stays in sight. */
  .options {
    margin: -0.2rem -0.2rem 0.2rem;
    padding: 0.2rem;
    overflow-y: auto;
  }

  h3:not(:first-child) {
    margin-top: 0.4rem;
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--least, 15rem)), 1fr));
    gap: 0.3rem;
  }

  .difficulties {
    --least: 11rem;
  }

  .choice {
    flex-direction: column;
    align-items: stretch;
    justify-content: start;
    gap: 0.1rem;
    padding: 0.35rem 0.6rem 0.45rem;
    text-align: left;
    overflow-wrap: anywhere;
    --icon: 0.9em;
  }

  .choice small {
    font-weight: 500;
  }

  .multiplier {
    color: var(--gold);
  }

  .invalid {
    color: var(--bad);
  }
</style>
