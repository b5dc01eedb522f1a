<script lang="ts">
  import { untrack } from "svelte";
  import type { TerrainView } from "../server/protocol/index.ts";
  import Dialogs from "./dialogs/Dialogs.svelte";
  import { onKey } from "./input/keys.ts";
  import { guardAgainstRepeats } from "./input/repeat-guard.ts";
  import Labels from "./map/Labels.svelte";
  import MapView from "./map/MapView.svelte";
  import Fanfare from "./panels/Fanfare.svelte";
  import Hud from "./panels/Hud.svelte";
  import OrderTags from "./rooms/OrderTags.svelte";
  import Rooms from "./rooms/Rooms.svelte";
  import { startHerald } from "./state/herald.ts";
  import { followPreviews } from "./state/previews.svelte.ts";
  import { loadSave } from "./state/runs.ts";
  import { followRoutes } from "./war-table/routes.svelte.ts";
  import { followStudy } from "./war-table/study.svelte.ts";
  import Tooltip from "./widgets/Tooltip.svelte";

  const {
    terrain,
    ...surface
  }: { canvas: HTMLCanvasElement; context: WebGL2RenderingContext; terrain: TerrainView } = $props();

  followPreviews();
  followRoutes();
  followStudy();
  $effect(() => untrack(startHerald));
  $effect(guardAgainstRepeats);

  function drop(event: DragEvent): void {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) void loadSave(file);
  }
</script>

<svelte:window onkeydown={onKey} ondragover={(event) => event.preventDefault()} ondrop={drop} />

<h1 class="unseen">Endgate</h1>
<MapView {...surface} {terrain} />
<Labels />
<OrderTags />
<Fanfare />
<Hud {terrain} />
<Rooms />
<Dialogs />
<Tooltip />
