<!-- What the banner of a wave's end offers. -->
<script lang="ts">
  import Icon from "../widgets/Icon.svelte";
  import { study } from "./study.svelte.ts";
  import WayBack from "./WayBack.svelte";

  const { lost }: { lost: boolean } = $props();
</script>

<div class="row">
  <button onclick={study.toggleReport}><Icon name="report" />{lost ? "See why" : "See the report"}</button>
  <WayBack />
</div>

<style>
  div {
    flex-wrap: wrap;
    justify-content: center;
  }
</style>
