<script lang="ts">
  import { pluralize } from "../../common/format.ts";
  import { routes } from "../../state/horde-routes.svelte.ts";
</script>

{#if routes.answer}
  {const { breaks, exact } = $derived(routes.answer)}
  <small>
    {exact ? "The routes" : "The likely routes"}
    {breaks.length > 0 ? `break your walls in ${pluralize(breaks.length, "place")}.` : "break no wall."}
  </small>
{/if}
