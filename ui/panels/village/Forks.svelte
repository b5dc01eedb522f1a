<!-- What each form of a tower's last tier would do. -->
<script lang="ts">
  import type { ForkView } from "../../../server/protocol/index.ts";
  import Icon from "../../widgets/Icon.svelte";

  const { forks }: { forks: readonly ForkView[] } = $props();
</script>

<p class="row"><Icon name="fork" />Upgrade it to one of these:</p>
{#each forks as { id, name, description, effect } (id)}
  <div>
    <p><b>{name}.</b> {description}</p>
    <small>{effect}</small>
  </div>
{/each}

<style>
  div {
    padding-left: 0.5rem;
    border-left: 2px solid var(--edge);
  }

  b {
    color: var(--gold);
  }
</style>
