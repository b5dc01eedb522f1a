<!-- Lists the controls. A key that is a button can be changed. -->
<script lang="ts">
  import { keyBindings, keyOf } from "../input/key-bindings.svelte.ts";
  import { IS_APPLE } from "../input/key-labels.svelte.ts";
  import { actionName, KEY_ACTIONS, type KeyAction, rebind } from "../input/key-map.ts";
  import { keyNamesOf } from "../input/key-names.ts";
  import { SHORTCUTS } from "../input/shortcuts.ts";

  const FIXED = {
    Mouse: [
      ["Click", "Select, or use the tool in hand"],
      ["Right click", "Send the chosen heroes, or cancel a drag"],
      ...(IS_APPLE ? [["⌃ Click", "The same as a right click"]] : []),
      ["Drag", "Box heroes, or draw a wall or traps"],
      ["Right drag", "Pan"],
      ["Wheel", "Zoom"],
    ],
    Touch: [
      ["Tap", "Select; with Move, send heroes"],
      ["Group", "Choose all heroes; then tap one to drop or add"],
      ["Swipe", "Pan, or draw a wall or traps"],
      ["Pinch", "Pan and zoom"],
    ],
    "Fixed keys": [
      ["Enter", "Click at the cursor"],
      ["Esc", "Leave a mode"],
      ["Tab", "Go from button to button"],
    ],
  };
  const MODIFIERS = ["Shift", "Control", "Alt", "AltGraph", "Meta"];

  /** The action whose new key is awaited. */
  let awaited = $state<KeyAction | null>(null);
  let status = $state("Press a key's button to change it.");

  function ask(action: KeyAction): void {
    awaited = action;
    status = `Press the new key for ${actionName(action)}, or Esc to keep ${keyOf(action)}.`;
  }

  function keep(): void {
    if (awaited) status = `${actionName(awaited)} stays on ${keyOf(awaited)}.`;
    awaited = null;
  }

  function capture(event: KeyboardEvent): void {
    if (!awaited || event.repeat || MODIFIERS.includes(event.key)) return;
    if (event.key === "Tab") return keep();
    event.preventDefault();
    if (event.key === "Escape") return keep();
    const next = rebind(keyBindings.map, awaited, keyNamesOf(event, IS_APPLE));
    if (!next) return void (status = "That key cannot be used. Press another, or Esc.");
    const moved = KEY_ACTIONS.filter((it) => it !== awaited && next[it][0] !== keyBindings.map[it][0]);
    keyBindings.set(next);
    status = [awaited, ...moved].map((it) => `${actionName(it)} is now on ${keyOf(it)}.`).join(" ");
    awaited = null;
  }

  function reset(): void {
    keyBindings.reset();
    [awaited, status] = [null, "All keys are as they were at first."];
  }
</script>

<svelte:window onkeydowncapture={capture} />

<div class="row">
  <p class="grow" role="status">{status}</p>
  <button aria-disabled={!keyBindings.isChanged} onclick={reset}>Reset the keys</button>
</div>
<div class="scroll">
  <div class="groups">
    {#each Object.entries(SHORTCUTS) as [title, shortcuts] (title)}
      <section>
        <h3>{title}</h3>
        {#each shortcuts as { actions, description } (description)}
          <div class="row">
            <span class="keys">
              {#each actions as action (action)}
                <button
                  aria-label="{actionName(action)}: {keyOf(action)}"
                  aria-pressed={awaited === action}
                  onclick={() => (awaited === action ? keep() : ask(action))}
                >
                  {keyOf(action)}
                </button>
              {/each}
            </span>
            <span class="grow">{description}</span>
          </div>
        {/each}
      </section>
    {/each}
    {#each Object.entries(FIXED) as [title, rows] (title)}
      <section>
        <h3>{title}</h3>
        {#each rows as [label, description] (label)}
          <div class="row"><kbd class="keys">{label}</kbd><span class="grow">{description}</span></div>
        {/each}
      </section>
    {/each}
  </div>
</div>

<style>
  .scroll {
    overflow-y: auto;
  }

  .groups {
    columns: 20rem;
    column-gap: 2rem;
  }

  section {
    display: grid;
    gap: 0.2rem;
    padding: 0 0.2rem 1rem;
    break-inside: avoid;
  }

  .keys {
    display: flex;
    gap: 0.15rem;
    min-width: 5rem;
    color: var(--gold);
    font: inherit;
    white-space: nowrap;
  }

  .keys button {
    padding-inline: 0.35rem;
  }
</style>
