<script lang="ts">
  import { connection } from "../../state/connection.svelte.ts";
  import SidePanel from "../../widgets/SidePanel.svelte";
  import UpgradeRow from "../../widgets/UpgradeRow.svelte";
</script>

<SidePanel title="Village upgrades">
  {#each connection.game.villageUpgrades as upgrade (upgrade.upgradeId)}
    <UpgradeRow {...upgrade} detail={upgrade.description} />
  {/each}
</SidePanel>
