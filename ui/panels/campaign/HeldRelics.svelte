<script lang="ts">
  import { schoolOf } from "../../art/schools.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import Icon from "../../widgets/Icon.svelte";
</script>

<h3>Your relics</h3>
<ul class="stack">
  {#each connection.game.relics as { relicId, name, description, school } (relicId)}
    {const { icon, color } = $derived(schoolOf(school))}
    <li class="row">
      <span role="img" aria-label={school} style:color><Icon name={icon} /></span>
      <p class="grow"><b>{name}.</b> <small>{description}</small></p>
    </li>
  {/each}
</ul>

<style>
  span {
    display: flex;
    --icon: 1.4rem;
  }
</style>
