<script lang="ts">
  import { routes } from "./routes.svelte.ts";
  import { counted } from "./words.ts";
</script>

{#if routes.answer}
  {const { breaks, exact } = $derived(routes.answer)}
  <small>
    {exact ? "The routes" : "The likely routes"}
    {breaks.length > 0 ? `break your walls in ${counted(breaks.length, "place")}.` : "break no wall."}
  </small>
{/if}
