<!-- Shows the `data-tip` of whatever the mouse is over or the keyboard is on. -->
<script lang="ts">
  let tip = $state.raw<{ text: string; over: DOMRect } | null>(null);

  function show(target: EventTarget | null): void {
    const owner = target instanceof Element ? target.closest<HTMLElement>("[data-tip]") : null;
    tip = owner?.dataset.tip ? { text: owner.dataset.tip, over: owner.getBoundingClientRect() } : null;
  }

  function place(element: HTMLElement): void {
    if (!tip) return;
    // Without popovers, as in Safari 16, it is an ordinary fixed box.
    element.showPopover?.();
    const { left, right, top, bottom } = tip.over;
    const { width, height } = element.getBoundingClientRect();
    element.style.left = `${Math.max(4, Math.min(innerWidth - width - 4, (left + right - width) / 2))}px`;
    element.style.top = `${top > height + 12 ? top - height - 8 : bottom + 8}px`;
  }
</script>

<svelte:document
  onpointerover={(event) => show(event.pointerType === "mouse" ? event.target : null)}
  onfocusin={({ target }) => show((target as Element).matches(":focus-visible") ? target : null)}
  onclick={() => (tip = null)}
  onkeydown={() => (tip = null)}
/>

{#key tip}
  {#if tip}<div role="tooltip" popover="manual" {@attach place}>{tip.text}</div>{/if}
{/key}

<style>
  div {
    position: fixed;
    z-index: 100;
    inset: auto;
    width: max-content;
    max-width: 17rem;
    padding: 0.3rem 0.55rem;
    border: 1px solid var(--edge);
    border-radius: 0.3rem;
    background: var(--night);
    color: var(--text);
    font-size: 0.92rem;
    pointer-events: none;
  }
</style>
