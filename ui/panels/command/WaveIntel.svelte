<!-- What the scouts know of the planned wave. -->
<script lang="ts">
  import { goblinPainting } from "../../art/goblins.ts";
  import { formatList, formatNumber } from "../../common/format.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import { panels } from "../../state/open-panels.svelte.ts";
  import { battleName } from "../../state/report-text.ts";
  import { splitDescription } from "../../state/wave-question.ts";
  import IconButton from "../../widgets/IconButton.svelte";
  import Picture from "../../widgets/Picture.svelte";
  import Price from "../../widgets/Price.svelte";
  import WaveQuestion from "./WaveQuestion.svelte";

  const { run, waveIntel, wavePlan, goblinTemplates } = $derived(connection.game);
  const range = $derived(waveIntel.countRange ?? waveIntel.sizeBand);
  const count = $derived(
    wavePlan.enemyCount !== null
      ? formatNumber(wavePlan.enemyCount)
      : `${range.min > 1 ? formatNumber(range.min) : "Up"} to ${formatNumber(range.max)}`,
  );
  const approach = $derived.by(() => {
    const [heavy = [], light = []] = ["heavy", "light"].map((weight) =>
      Object.entries(waveIntel.pressure).flatMap(([side, pressure]) => (pressure === weight ? [side] : [])),
    );
    const from = (sides: string[]): string =>
      sides.length === 4 ? "from every side" : `from the ${formatList(sides)}`;
    return heavy.length > 0 && light.length > 0
      ? `most ${from(heavy)}, some ${from(light)}`
      : from([...heavy, ...light]);
  });
  const expected = $derived(goblinTemplates.filter(({ id }) => waveIntel.templates?.includes(id)));
  const { account } = $derived(splitDescription(wavePlan.description));
</script>

<div class="row">
  <h2 class="grow">
    {run.drill || waveIntel.isTide ? battleName(connection.game) : (wavePlan.name ?? waveIntel.sizeBand.name)}
  </h2>
  {#if wavePlan.payout}<span data-tip="What clearing it pays, if your buildings survive">
      <Price energy={-wavePlan.payout} />
    </span>{/if}
  <IconButton icon="bestiary" label="Bestiary" onclick={() => (panels.dialog = "bestiary")} />
</div>
<p><b>{count}</b> goblins, {approach}.</p>
{#if wavePlan.description}<small class="plan">
    {account}
    {wavePlan.targetPolicyDescription}
  </small>{/if}
<WaveQuestion />
{#if expected.length > 0}
  <ul class="row">
    {#each expected as { id, name, look, fears } (id)}
      {const share = $derived(wavePlan.mix?.find(({ templateId }) => templateId === id))}
      <li>
        <button
          aria-label={share ? `${name}: ${formatNumber(share.count)}` : name}
          data-tip={fears ? `${name}. Fears: ${fears}` : name}
          onclick={() => (panels.dialog = "bestiary")}
        >
          <Picture painting={goblinPainting(look)} rem={1.9} />{share ? formatNumber(share.count) : ""}
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    flex-wrap: wrap;
    gap: 0.2rem;
  }

  li button {
    gap: 0.1rem;
    padding: 0 0.3rem;
    font-size: 0.9rem;
  }
</style>
