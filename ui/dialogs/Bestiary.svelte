<script lang="ts">
  import { goblinPainting } from "../art/goblins.ts";
  import { formatNumber } from "../common/format.ts";
  import { connection } from "../state/connection.svelte.ts";
  import Picture from "../widgets/Picture.svelte";

  const { goblinTemplates } = $derived(connection.game);
</script>

{#each goblinTemplates as goblin (goblin.id)}
  <article class="row">
    <div class="portrait"><Picture painting={goblinPainting(goblin.look)} rem={5.5} /></div>
    <div class="grow">
      <h3>{goblin.name}</h3>
      <p>{goblin.description}</p>
      <p><b>Goes for:</b> {goblin.targetPolicy}</p>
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
