<script lang="ts">
  import type { GoblinTemplateView } from "../../server/protocol/index.ts";
  import { goblinPainting } from "../art/goblins.ts";
  import { formatList, formatNumber } from "../common/format.ts";
  import { connection } from "../state/connection.svelte.ts";
  import Picture from "../widgets/Picture.svelte";

  const { goblinTemplates, waveIntel } = $derived(connection.game);
  const isExpected = ({ id }: GoblinTemplateView): boolean => waveIntel.templates?.includes(id) ?? false;
  const goblins = $derived([
    ...goblinTemplates.filter(isExpected),
    ...goblinTemplates.filter((it) => !isExpected(it)),
  ]);

  function traitsOf({ resistances, flies }: GoblinTemplateView): [label: string, text: string][] {
    const kinds = (test: (percent: number) => boolean, words: (percent: number) => string): string =>
      formatList(
        Object.entries(resistances).flatMap(([kind, percent]) =>
          test(percent) ? [kind + words(percent)] : [],
        ),
      );
    const traits: [string, string][] = [
      ["Flies", flies ? "no wall, trap or blade can touch it" : ""],
      [
        "Immune to",
        kinds(
          (percent) => percent === 100,
          () => "",
        ),
      ],
      [
        "Resists",
        kinds(
          (percent) => percent > 0 && percent < 100,
          (percent) => ` (${percent}% less damage)`,
        ),
      ],
      [
        "Weak to",
        kinds(
          (percent) => percent < 0,
          (percent) => ` (${-percent}% more damage)`,
        ),
      ],
    ];
    return traits.filter(([, text]) => text !== "");
  }

  function describeDamage({
    explosionDamage,
    shot,
    damagePerSecond,
    wallDamagePerSecond,
  }: GoblinTemplateView): string {
    if (explosionDamage !== null) return `explodes for ${formatNumber(explosionDamage)}`;
    const onWalls =
      wallDamagePerSecond > damagePerSecond ? `, ${formatNumber(wallDamagePerSecond)} on walls` : "";
    const atRange = shot ? `, ${formatNumber(shot.damagePerSecond)} from ${shot.rangeMeters} m` : "";
    return `${formatNumber(damagePerSecond)} damage a second${onWalls}${atRange}`;
  }
</script>

{#each goblins as goblin (goblin.id)}
  <article class="row">
    <div class="portrait"><Picture painting={goblinPainting(goblin.look)} rem={5.5} /></div>
    <div class="grow">
      <div class="row">
        <h3>{goblin.name}</h3>
        {#if isExpected(goblin)}<small class="expected">In this wave</small>{/if}
      </div>
      <p>{goblin.description}</p>
      {#if goblin.fears}<p><b>Fears:</b> {goblin.fears}</p>{/if}
      <p><b>Goes for:</b> {goblin.targetPolicy}</p>
      {#each traitsOf(goblin) as [label, text] (label)}<p><b>{label}:</b> {text}</p>{/each}
      <small>
        {formatNumber(goblin.hp)} health · {goblin.metersPerSecond} m a second · {describeDamage(goblin)}
      </small>
    </div>
  </article>
{/each}

<style>
  article {
    gap: 0.8rem;
  }

  .portrait {
    padding: 0.3rem;
    border-radius: 0.4rem;
    background: radial-gradient(#55683b, #263629);
  }

  .expected {
    color: var(--bad);
  }

  b {
    color: var(--gold);
  }
</style>
