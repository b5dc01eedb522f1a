<script lang="ts">
  import { IS_APPLE, keyLabel } from "../input/key-labels.svelte.ts";
  import { SHORTCUTS } from "../input/shortcuts.ts";

  const POINTING = [
    { labels: ["Click"], description: "Select, or use the tool in hand" },
    { labels: ["Right click"], description: "Send the chosen heroes, or cancel a drag" },
    ...(IS_APPLE ? [{ labels: ["⌃ Click"], description: "The same as a right click" }] : []),
    { labels: ["Drag"], description: "Box heroes, or draw a wall or traps" },
    { labels: ["Right drag"], description: "Pan" },
    { labels: ["Wheel"], description: "Zoom" },
    { labels: ["Tap"], description: "Select; with Move, send heroes" },
    { labels: ["Swipe"], description: "Pan, or draw a wall or traps" },
    { labels: ["Pinch"], description: "Pan and zoom" },
  ];
</script>

<div class="groups">
  {#each Object.entries({ "Mouse and touch": POINTING, ...SHORTCUTS }) as [title, shortcuts] (title)}
    <section class="stack">
      <h3>{title}</h3>
      <dl>
        {#each shortcuts as { labels, description } (labels)}
          <dt>
            {#each labels as label (label)}<kbd>{keyLabel(label)}</kbd>{/each}
          </dt>
          <dd>{description}</dd>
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
