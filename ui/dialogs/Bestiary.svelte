<script lang="ts">
  import type { GoblinTemplateView } from "../../server/protocol/index.ts";
  import { goblinPainting } from "../art/goblins.ts";
  import { formatList, formatNumber } from "../common/format.ts";
  import { connection } from "../state/connection.svelte.ts";
  import Picture from "../widgets/Picture.svelte";

  const { goblinTemplates } = $derived(connection.game);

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
</script>

{#each goblinTemplates as goblin (goblin.id)}
  <article class="row">
    <div class="portrait"><Picture painting={goblinPainting(goblin.look)} rem={5.5} /></div>
    <div class="grow">
      <h3>{goblin.name}</h3>
      <p>{goblin.description}</p>
      <p><b>Goes for:</b> {goblin.targetPolicy}</p>
      {#each traitsOf(goblin) as [label, text] (label)}<p><b>{label}:</b> {text}</p>{/each}
      <small>
        {formatNumber(goblin.hp)} health · {goblin.metersPerSecond} m a second · {formatNumber(
          goblin.damagePerSecond,
        )} damage a second{#if goblin.wallDamagePerSecond > goblin.damagePerSecond},
          {formatNumber(goblin.wallDamagePerSecond)} on walls{/if}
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

  b {
    color: var(--gold);
  }
</style>
