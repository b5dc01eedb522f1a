<script lang="ts">
  const { level, of, label }: { level: number; of: number; label?: string } = $props();
</script>

<span class="pips" role="img" aria-label={label ?? `Level ${level} of ${of}`}>
  {#each { length: of }, pip}<span class={{ reached: pip < level }}></span>{/each}
</span>

<style>
  .pips {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    padding-inline: 0.1rem;
  }

  .pips > span {
    width: 0.38rem;
    height: 0.38rem;
    border: 1px solid var(--faint);
    rotate: 45deg;
  }

  .pips > .reached {
    border-color: var(--gold);
    background: var(--gold);
  }
</style>
