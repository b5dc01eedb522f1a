<!-- The selected structure, and what the server offers to do with it. -->
<script lang="ts">
  import type { BuildingView, WallPieceView } from "../../../server/protocol/index.ts";
  import { rankOf, structurePainting } from "../../art/structures.ts";
  import { wallPainting } from "../../art/walls.ts";
  import { structureKindOf } from "../../common/catalog-lookup.ts";
  import { formatNumber } from "../../common/format.ts";
  import { focusMap } from "../../input/keyboard-cursor.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import type { Rotation } from "../../state/map-ui-state.ts";
  import { presence } from "../../state/presence.svelte.ts";
  import { selection } from "../../state/selection.svelte.ts";
  import ActionButton from "../../widgets/ActionButton.svelte";
  import LevelDots from "../../widgets/LevelDots.svelte";
  import Meter from "../../widgets/Meter.svelte";
  import Picture from "../../widgets/Picture.svelte";
  import SidePanel from "../../widgets/SidePanel.svelte";
  import CellActions from "./CellActions.svelte";
  import Forks from "./Forks.svelte";

  const { structure }: { structure: BuildingView | WallPieceView } = $props();
  const { catalog, wallPieces } = $derived(connection.game);
  const { phase } = $derived(connection.game.run);
  const building = $derived("buildingId" in structure ? structure : null);
  const piece = $derived("cellId" in structure ? structure : null);
  const kind = $derived(building && structureKindOf(catalog, building.kind));
  const tiers = $derived(kind?.tiers ?? catalog.wallTiers);
  const forks = $derived(building?.nextForks ?? []);
  const wallUnder = $derived(building && wallPieces.find(({ x, y }) => x === building.x && y === building.y));
  const title = $derived(
    building?.name ??
      (piece?.kind === "gate" ? "Gate" : (catalog.wallTiers[structure.tier - 1]?.name ?? "Wall")),
  );
  const painting = $derived(
    building && kind
      ? structurePainting(kind.look, building, rankOf(kind, building))
      : wallPainting(piece?.kind ?? "wall", structure.tier, 10),
  );

  function relocate({ kind, rotation, buildingId }: BuildingView): void {
    selection.setTool({ mode: "build", kind, rotation: rotation as Rotation, movingId: buildingId });
    focusMap();
  }
</script>

<SidePanel {title}>
  <div class="row">
    <Picture {painting} rem={4} />
    <div class="stack grow">
      <div class="row">
        <span class="grow">
          {structure.hp > 0
            ? `${formatNumber(Math.ceil(structure.hp))} / ${formatNumber(structure.maxHp)}`
            : "In ruins"}
        </span>
        <LevelDots level={structure.tier} of={tiers.length} />
      </div>
      <Meter label="Health" value={structure.hp} max={structure.maxHp} />
    </div>
    {#if wallUnder}
      <button aria-label="Select its wall" onclick={() => selection.select(wallUnder.cellId)}>
        Its wall
      </button>
    {/if}
  </div>
  <!-- Every action keeps its row, dimmed if need be, and the words that change stand below them. -->
  <div class="actions">
    {#if piece}<CellActions id={piece.cellId} />{/if}
    {#if forks.length > 0}
      <div class="forks">
        {#each forks as { id, name } (id)}
          {const action = $derived(building?.actions.find(({ params }) => params.fork === id))}
          {#if action}
            <ActionButton {action}>
              <span class="unseen">Upgrade to&nbsp;</span><span class="name">{name}</span>
            </ActionButton>
          {/if}
        {/each}
      </div>
    {/if}
    {#each building?.actions.filter(({ params }) => params.fork === undefined) ?? [] as action (action.method)}
      <ActionButton {action} repeats={action.method === "building.rotate"} />
    {/each}
    {#if building?.domain === "zone_slot" && phase === "planning" && presence.canPlay}
      <button onclick={() => relocate(building)}>Move to another slot</button>
    {/if}
  </div>
  <small>{building?.effect ?? (piece?.passable ? "Heroes can pass." : "Nobody can pass.")}</small>
  {#if kind?.goodAgainst}<small><b>Good against:</b> {kind.goodAgainst}</small>{/if}
  {#if structure.strain > 0}
    <small><b>Strain:</b> {formatNumber(structure.strain * 100)}%, from the weight of the pile.</small>
  {/if}
  {#if building && building.strengthPercent < 100}
    <small><b>It works at {building.strengthPercent}%,</b> since others of its kind came first.</small>
  {/if}
  {#if building && forks.length > 0}
    <Forks {forks} {building} />
  {:else if building?.nextEffect}
    <small><b>Next tier:</b> {building.nextEffect}</small>
  {/if}
</SidePanel>

<style>
  .actions {
    display: grid;
    gap: 0.25rem;
  }

  .actions > :global(button) {
    justify-content: space-between;
    text-align: left;
  }

  /* They share the row that Upgrade has before and after them, so no other action moves. */
  .forks {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }

  .forks:empty {
    display: none;
  }

  .forks > :global(button) {
    position: relative;
    justify-content: space-between;
    gap: 0.1rem;
    padding-inline: 0.35rem;
  }

  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
