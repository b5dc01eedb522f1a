<script lang="ts">
  import { healthColor } from "../art/palette.ts";

  const { label, value, max, color }: { label: string; value: number; max: number; color?: string } =
    $props();
</script>

<span
  class="meter"
  role="meter"
  aria-label={label}
  aria-valuemin={0}
  aria-valuemax={max}
  aria-valuenow={Math.round(value)}
>
  <span style:scale="{value / max} 1" style:background-color={color ?? healthColor(value / max)}></span>
</span>

<style>
  .meter {
    display: grid;
    height: var(--meter, 0.4rem);
    overflow: hidden;
    border-radius: 1rem;
    background: rgb(0 0 0 / 0.6);
    box-shadow: 0 0 0 1px rgb(255 244 220 / 0.16);
  }

  .meter > span {
    background-image: linear-gradient(rgb(255 255 255 / 0.3), transparent, rgb(0 0 0 / 0.25));
    transform-origin: left;
  }
</style>
