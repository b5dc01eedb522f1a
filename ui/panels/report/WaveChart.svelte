<!-- The horde on the field and the Endgate's hit points, through a wave. -->
<script lang="ts">
  import type { Moment, WaveReport } from "../../../server/protocol/index.ts";
  import { PALETTE } from "../../art/palette.ts";
  import { formatNumber, formatTime } from "../../common/format.ts";
  import { clamp } from "../../common/geometry.ts";
  import Icon from "../../widgets/Icon.svelte";

  const { report }: { report: WaveReport } = $props();
  const { timeline, ticks, objectiveMaxHp, firstBreach } = $derived(report);
  const peak = $derived(Math.max(1, ...timeline.map(({ activeEnemies }) => activeEnemies)));
  const across = (tick: number): number => (100 * tick) / ticks;
  const lineOf = (share: (moment: Moment) => number): string =>
    timeline.map((moment) => `${across(moment.tick)},${100 - 96 * share(moment)}`).join(" ");
  const horde = $derived(lineOf(({ activeEnemies }) => activeEnemies / peak));
  let pointed = $state.raw<Moment>();

  function point({ currentTarget, clientX }: PointerEvent & { currentTarget: Element }): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const tick = clamp((clientX - left) / width, 0, 1) * ticks;
    pointed = timeline.find((moment) => moment.tick >= tick);
  }
</script>

<figure class="stack" style:--horde={PALETTE.horde}>
  <svg
    viewBox="0 0 100 100"
    preserveAspectRatio="none"
    role="img"
    aria-label="The horde peaked at {formatNumber(peak)}. The Endgate ended at {formatNumber(
      report.objectiveHp,
    )} of {formatNumber(objectiveMaxHp)}."
    onpointerdown={point}
    onpointermove={point}
    onpointerleave={({ pointerType }) => pointerType === "mouse" && (pointed = undefined)}
  >
    <polygon class="horde" points="{horde} 100,100" />
    <polyline class="endgate" points={lineOf(({ objectiveHp }) => objectiveHp / objectiveMaxHp)} />
    {#if firstBreach}<path class="breach" d="M{across(firstBreach.tick)} 0v100" />{/if}
    {#if pointed}<path d="M{across(pointed.tick)} 0v100" />{/if}
  </svg>
  {#if firstBreach}
    <span class="mark" style:left="{clamp(across(firstBreach.tick), 4, 96)}%"><Icon name="breach" /></span>
  {/if}
  <figcaption>
    <small class="row">
      <i class="horde"></i>{pointed
        ? `Horde ${formatNumber(pointed.activeEnemies)}`
        : `Horde, ${formatNumber(peak)} at most`}
      <i class="endgate"></i>
      <span class="grow">Endgate {pointed ? formatNumber(pointed.objectiveHp) : ""}</span>
      {formatTime(pointed?.tick ?? ticks)}
    </small>
  </figcaption>
</figure>

<style>
  figure {
    position: relative;
    gap: 0.15rem;
  }

  .mark {
    position: absolute;
    top: 3.3rem;
    translate: -50%;
    pointer-events: none;
  }

  svg {
    width: 100%;
    height: 4.6rem;
    border-radius: 0.3rem;
    background: rgb(0 0 0 / 0.35);
    fill: none;
    stroke: var(--text);
    touch-action: pan-y;
  }

  svg * {
    vector-effect: non-scaling-stroke;
  }

  .horde {
    fill: color-mix(in srgb, var(--horde) 45%, transparent);
    stroke: var(--horde);
  }

  .endgate {
    stroke: var(--rune);
    stroke-width: 2;
  }

  .breach {
    stroke-dasharray: 3;
  }

  small {
    gap: 0.3rem;
  }

  i {
    width: 0.7rem;
    height: 0.7rem;
    background: var(--horde);
  }

  i.endgate {
    height: 2px;
    margin-left: 0.3rem;
    background: var(--rune);
  }
</style>
