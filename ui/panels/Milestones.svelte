<script lang="ts">
  import { connection } from "../state/connection.svelte.ts";
  import Icon from "../widgets/Icon.svelte";

  const { guidance, catalog } = $derived(connection.game);
</script>

<ul aria-label="Milestones">
  {#each catalog.milestones as { id, name } (id)}
    {const reached = $derived(guidance.milestones.includes(id))}
    <li class={["row", { reached }]}>
      <Icon name={reached ? "check" : "minus"} />{name}<span class="unseen">
        {reached ? ", reached" : ", not yet"}
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    columns: 10rem;
  }

  li {
    position: relative;
    color: var(--faint);
    --icon: 0.75rem;
  }

  .reached {
    color: var(--good);
  }
</style>
