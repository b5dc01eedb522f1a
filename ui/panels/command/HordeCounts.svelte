<script lang="ts">
  import { formatNumber } from "../../common/format.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import Icon from "../../widgets/Icon.svelte";

  const { run } = $derived(connection.game);
  const counts = $derived([
    { name: "Queued", icon: "queued", bodies: run.queuedEnemies, color: "#a59d8c" },
    { name: "Active", icon: "goblin", bodies: run.activeEnemies, color: "#ff8a50" },
    { name: "Killed", icon: "skull", bodies: run.killedEnemies, color: "var(--gold)" },
    { name: "Fled", icon: "fled", bodies: run.fledEnemies, color: "var(--good)" },
  ] as const);
</script>

<h2 class="roomy">{run.drill ? "Practice drill" : "The horde is upon you"}</h2>
<dl class="row">
  {#each counts as { name, icon, bodies, color } (name)}
    <div>
      <dt class="row" style:color><Icon name={icon} />{name}</dt>
      <dd>{formatNumber(bodies)}</dd>
    </div>
  {/each}
</dl>
<div class="shares">
  {#each counts as { name, bodies, color } (name)}<span style:flex-grow={bodies} style:background={color}
    ></span>{/each}
</div>

<style>
  dl {
    justify-content: space-between;
  }

  dl > div {
    flex: auto;
  }

  dt {
    justify-content: center;
    gap: 0.15rem;
    font-size: max(12px, 0.9rem);
    white-space: nowrap;
  }

  dd {
    font-size: 1.25rem;
    font-weight: 700;
    text-align: center;
    white-space: nowrap;
  }

  .shares {
    display: flex;
    height: 0.35rem;
    overflow: hidden;
    border-radius: 1rem;
  }
</style>
