<script lang="ts">
  import { untrack } from "svelte";
  import type { TerrainView } from "../server/protocol/index.ts";
  import { playAudio } from "./audio/game-audio.svelte.ts";
  import Dialogs from "./dialogs/Dialogs.svelte";
  import { guardAgainstDoublePresses } from "./input/double-press-guard.ts";
  import { onKey } from "./input/shortcuts.ts";
  import MapView from "./MapView.svelte";
  import CombatOverlay from "./panels/CombatOverlay.svelte";
  import Hud from "./panels/Hud.svelte";
  import MapLabels from "./panels/labels/MapLabels.svelte";
  import TitleScreen from "./panels/title/TitleScreen.svelte";
  import { startAnnouncements } from "./state/announcements.ts";
  import { recordBestRuns } from "./state/best-runs.svelte.ts";
  import { syncRoutes } from "./state/horde-routes.svelte.ts";
  import { panels } from "./state/open-panels.svelte.ts";
  import { syncPreviews } from "./state/previews.svelte.ts";
  import { expireReportOnChange } from "./state/report-viewer.svelte.ts";
  import { loadSave } from "./state/run-actions.ts";
  import { followTides } from "./state/tide-camera.ts";
  import { chooseFirstScreen } from "./state/title-screen.ts";
  import Tooltip from "./widgets/Tooltip.svelte";

  const {
    terrain,
    ...surface
  }: { canvas: HTMLCanvasElement; context: WebGL2RenderingContext; terrain: TerrainView } = $props();

  playAudio();
  chooseFirstScreen();
  recordBestRuns();
  syncPreviews();
  syncRoutes();
  expireReportOnChange();
  $effect(() => untrack(startAnnouncements));
  $effect(() => untrack(followTides));
  $effect(guardAgainstDoublePresses);

  function drop(event: DragEvent): void {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) void loadSave(file);
  }
</script>

<svelte:window onkeydown={onKey} ondragover={(event) => event.preventDefault()} ondrop={drop} />

<div inert={panels.title}><MapView {...surface} {terrain} /></div>
{#if panels.title}
  <TitleScreen />
{:else}
  <h1 class="unseen">Endgate</h1>
  <MapLabels />
  <CombatOverlay />
  <Hud {terrain} />
{/if}
<Dialogs />
<Tooltip />
