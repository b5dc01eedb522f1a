<!-- Names the landform and its crossings, looted zones and bosses. -->
<script lang="ts">
  import type { Point } from "../../../server/protocol/index.ts";
  import { camera } from "../../state/camera.svelte.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import { looting } from "../../state/looting.svelte.ts";
  import Charms from "../../widgets/Charms.svelte";
  import Icon from "../../widgets/Icon.svelte";
  import MapLabel from "./MapLabel.svelte";

  /** A zone narrower than this on the screen has room for an icon alone, and below the second for nothing. */
  const [WORD_FROM_PIXELS, ICON_FROM_PIXELS] = [90, 36];
  /** A crossing's name gives way to the landform's within this distance on the screen. */
  const APART_PIXELS = { across: 90, down: 20 };

  const { map, run, zones, bosses } = $derived(connection.game);
  const { zoom } = $derived(camera.view);
  const looted = $derived(
    zones.filter((zone) => looting.shown.some(({ zoneId, share }) => zoneId === zone.zoneId && share === 1)),
  );
  const isClearOf = (a: Point, b: Point): boolean =>
    Math.abs(a.x - b.x) * zoom > APART_PIXELS.across || Math.abs(a.y - b.y) * zoom > APART_PIXELS.down;
</script>

{#if map.landform && run.phase === "planning"}
  {const landform = $derived(map.landform)}
  <MapLabel at={landform}><span class="place">{landform.name}</span></MapLabel>
  {#each landform.crossingName ? landform.crossings.filter( (it) => isClearOf(landform, it) ) : [] as crossing (crossing)}
    <MapLabel at={crossing}><span class="place crossing">{landform.crossingName}</span></MapLabel>
  {/each}
{/if}

{#each looted.filter(({ width }) => width * zoom >= ICON_FROM_PIXELS) as { zoneId, x, y, width } (zoneId)}
  {const isBrief = $derived(run.phase === "combat" || width * zoom < WORD_FROM_PIXELS)}
  <MapLabel side="on" at={{ x: x + (isBrief ? 4 : width / 2), y: y + 4 }}>
    <small class="tag row">
      <Icon name="loot" /><span class={{ unseen: isBrief }}>Looted</span>
    </small>
  </MapLabel>
{/each}

{#each bosses as boss (boss.templateId)}
  <MapLabel side="below" at={boss}>
    <small class="tag boss row">
      <Icon name="boss" />{boss.name}
      {#if boss.charms}<Charms charms={boss.charms} whileHolding="Hit with a damaging power" />{/if}
    </small>
  </MapLabel>
{/each}

<style>
  .place {
    color: var(--text);
    font: 700 1.15rem var(--display);
    letter-spacing: 0.14em;
    text-shadow:
      0 0 0.2rem var(--night),
      0 0.05rem 0.4rem var(--night);
  }

  .crossing {
    font-size: max(12px, 0.8rem);
    letter-spacing: 0.05em;
  }

  .tag {
    gap: 0.2rem;
    padding: 0.05rem 0.3rem;
    border-radius: 0.3rem;
    background: var(--panel);
    color: var(--bad);
  }

  .boss {
    border: 1px solid var(--bad);
    color: var(--text);
  }
</style>
