<script lang="ts">
  import Icon from "./Icon.svelte";

  const { text }: { text: string } = $props();
</script>

{#if text}<p class="row" role="alert"><Icon name="warning" />{text}</p>{/if}

<style>
  p {
    color: var(--bad);
  }
</style>
