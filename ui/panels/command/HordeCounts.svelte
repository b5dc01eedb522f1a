<script lang="ts">
  import { formatNumber } from "../../common/format.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import Icon from "../../widgets/Icon.svelte";

  const { run } = $derived(connection.game);
  const counts = $derived([
    { name: "Coming", icon: "queued", goblins: run.queuedEnemies, color: "#a59d8c" },
    { name: "Here", icon: "goblin", goblins: run.activeEnemies, color: "#ff8a50" },
    { name: "Slain", icon: "skull", goblins: run.killedEnemies, color: "var(--gold)" },
    { name: "Fled", icon: "fled", goblins: run.fledEnemies, color: "var(--good)" },
  ] as const);
</script>

<h2 class="roomy">{run.drill ? "Practice drill" : "The horde is upon you"}</h2>
<dl class="row">
  {#each counts as { name, icon, goblins, color } (name)}
    <div>
      <dt class="row" style:color><Icon name={icon} />{name}</dt>
      <dd>{formatNumber(goblins)}</dd>
    </div>
  {/each}
</dl>
<div class="shares">
  {#each counts as { name, goblins, color } (name)}<span style:flex-grow={goblins} style:background={color}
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
