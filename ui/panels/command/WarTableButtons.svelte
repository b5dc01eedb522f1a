<!-- The way to the routes, the rehearsal and the report, between waves. -->
<script lang="ts">
  import { withKey } from "../../input/key-bindings.svelte.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import { NO_ROUTES_YET, routesKnown, toggleRoutes } from "../../state/horde-routes.svelte.ts";
  import { presence } from "../../state/presence.svelte.ts";
  import { canRehearse, reportViewer } from "../../state/report-viewer.svelte.ts";
  import { routesHidden } from "../../state/settings.svelte.ts";
  import Icon from "../../widgets/Icon.svelte";
</script>

<div class="row" role="group" aria-label="War table">
  {#if presence.canPlay || routesKnown()}<button
      aria-disabled={!routesKnown()}
      aria-pressed={routesKnown() && !routesHidden.on}
      data-tip={routesKnown() ? withKey("Show the horde's routes as you build", "routes") : NO_ROUTES_YET}
      onclick={toggleRoutes}
    >
      <Icon name="route" />Routes
    </button>{/if}
  {#if presence.canSetSpeed}
    <button
      aria-disabled={!canRehearse()}
      aria-expanded={reportViewer.isOpen("rehearsal")}
      data-tip={canRehearse()
        ? withKey("See how the wave would go with no orders given", "rehearse")
        : "A rehearsal needs full scouting."}
      onclick={reportViewer.toggleRehearsal}
    >
      <Icon name="rehearse" />Rehearse
    </button>
  {/if}
  {#if presence.canSetSpeed || connection.game.lastOutcome}<button
      aria-expanded={reportViewer.isOpen("report")}
      data-tip={withKey("How the last wave went", "report")}
      onclick={reportViewer.toggleReport}
    >
      <Icon name="report" />Report
    </button>{/if}
</div>

<style>
  div {
    gap: 0.2rem;
  }

  button {
    flex: auto;
    gap: 0.25rem;
    padding-inline: 0.2rem;
  }
</style>
