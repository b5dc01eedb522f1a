<script lang="ts">
  import { capOf, IS_APPLE } from "../input/keyboard.svelte.ts";
  import { SHORTCUTS } from "../input/keys.ts";

  const POINTING = [
    { caps: ["Click"], does: "Select, or use the tool in hand" },
    { caps: ["Right click"], does: "Send the chosen heroes, or cancel a drag" },
    ...(IS_APPLE ? [{ caps: ["⌃ Click"], does: "The same as a right click" }] : []),
    { caps: ["Drag"], does: "Box heroes, or draw a wall" },
    { caps: ["Right drag"], does: "Pan" },
    { caps: ["Wheel"], does: "Zoom" },
    { caps: ["Tap"], does: "Select; with Move, send heroes" },
    { caps: ["Swipe"], does: "Pan, or draw a wall" },
    { caps: ["Pinch"], does: "Pan and zoom" },
  ];
</script>

<div class="groups">
  {#each Object.entries({ "Mouse and touch": POINTING, ...SHORTCUTS }) as [title, shortcuts] (title)}
    <section class="stack">
      <h3>{title}</h3>
      <dl>
        {#each shortcuts as { caps, does } (caps)}
          <dt>
            {#each caps as cap (cap)}<kbd>{capOf(cap)}</kbd>{/each}
          </dt>
          <dd>{does}</dd>
        {/each}
      </dl>
    </section>
  {/each}
</div>

<style>
  .groups {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    gap: 1.2rem 2rem;
  }

  dl {
    display: grid;
    grid-template-columns: 6.8rem 1fr;
    align-items: center;
    gap: 0.25rem 0.5rem;
  }

  dt {
    display: flex;
    gap: 0.15rem;
  }

  kbd {
    min-width: 1.5rem;
    padding: 0.05rem 0.35rem;
    border: 1px solid var(--edge);
    border-radius: 0.25rem;
    background: var(--raised);
    color: var(--gold);
    font: inherit;
    text-align: center;
    white-space: nowrap;
  }
</style>
