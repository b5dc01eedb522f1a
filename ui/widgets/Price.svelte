<script lang="ts">
  import { formatNumber } from "../common/format.ts";
  import Icon from "./Icon.svelte";

  /** Below zero for a refund. */
  const { energy }: { energy: number } = $props();
</script>

<span class={["price", { refund: energy < 0 }]}>
  <Icon name="energy" />{energy < 0 ? "+" : ""}{formatNumber(Math.abs(energy))}<span class="unseen">
    &nbsp;energy
  </span>
</span>

<style>
  .price {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: 0.12em;
    color: var(--gold);
    font-weight: 700;
    white-space: nowrap;
    --icon: 0.9em;
  }

  .refund {
    color: var(--good);
  }

  :global(.primary) .price {
    color: inherit;
  }
</style>
