<!-- The horde that crosses the foot of the title screen. It is painted once, and moved by CSS alone. -->
<script lang="ts">
  import { STRIDE_FRAMES } from "../../art/goblins.ts";
  import { paintMarchingRank } from "../../art/marching-rank.ts";
  import { connection } from "../../state/connection.svelte.ts";

  /** From back to front. Sizes and places are shares of the horde's height. */
  const RANKS = [
    { size: 0.26, rise: 0.58, shade: "rgb(176 58 26 / 0.9)" },
    { size: 0.36, rise: 0.42, shade: "rgb(112 28 18 / 0.86)" },
    { size: 0.54, rise: 0.18, shade: "rgb(66 14 12 / 0.68)" },
    { size: 0.85, rise: -0.22, shade: "rgb(30 6 10 / 0.42)" },
  ];

  const looks = connection.game.goblinTemplates
    .filter(({ boss, flies }) => !boss && !flies)
    .map(({ look }) => look);

  function paint(element: HTMLElement, shade: string, variant: number): void {
    const sheet = paintMarchingRank(looks, shade, variant);
    element.style.setProperty("--aspect", String((sheet.width / sheet.height) * STRIDE_FRAMES));
    element.style.setProperty("--sheet", `url(${sheet.toDataURL()})`);
  }
</script>

<div class="horde" aria-hidden="true" style:--strides={STRIDE_FRAMES}>
  {#each RANKS as { size, rise, shade }, rank (rank)}
    <div
      class="rank"
      style:--size={size}
      style:--rise={rise}
      {@attach (element) => paint(element, shade, rank)}
    ></div>
  {/each}
</div>

<style>
  .horde {
    position: absolute;
    inset: auto 0 0;
    height: calc(1.7 * var(--horde));
    overflow: hidden;
    background: linear-gradient(transparent, rgb(255 110 40 / 0.34) 55%, #701c12 68%, #150509 90%);
  }

  .horde::after {
    position: absolute;
    inset: 72% 0 0;
    background: linear-gradient(transparent, rgb(10 3 8 / 0.85));
    content: "";
  }

  .rank {
    position: absolute;
    right: 0;
    bottom: calc(var(--rise) * var(--horde));
    width: calc(100% + var(--period));
    height: calc(var(--size) * var(--horde));
    overflow: hidden;
    animation: march 26s linear infinite;
    --period: calc(var(--aspect) * var(--size) * var(--horde));
  }

  .rank::before {
    display: block;
    height: calc(var(--strides) * 100%);
    background: var(--sheet) 0 0 / var(--period) 100%;
    animation: stride 0.8s steps(var(--strides)) infinite;
    content: "";
  }

  @keyframes march {
    to {
      translate: var(--period);
    }
  }

  @keyframes stride {
    to {
      translate: 0 -100%;
    }
  }
</style>
