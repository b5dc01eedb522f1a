<script lang="ts">
  import { link } from "../../state/link.svelte.ts";
  import Sheet from "../../widgets/Sheet.svelte";
  import Improvement from "./Improvement.svelte";
</script>

<Sheet title="Village upgrades">
  {#each link.game.villageUpgrades as upgrade (upgrade.upgradeId)}
    <Improvement {...upgrade} detail={upgrade.description} />
  {/each}
</Sheet>
