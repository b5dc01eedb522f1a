<script lang="ts">
  import type { Snippet } from "svelte";
  import IconButton from "./IconButton.svelte";

  const {
    title,
    rem,
    onclose,
    children,
  }: { title: string; rem: number; onclose: () => void; children: Snippet } = $props();
  let dialog: HTMLDialogElement;
  let isClosed = false;
  $effect(() => dialog.showModal());

  /** The browser's `close` event can come a frame late, by when the player has pressed the next key. */
  function close(): void {
    if (isClosed) return;
    isClosed = true;
    dialog.close();
    onclose();
  }

  /** Escape, or a press outside. A file picker's `cancel` bubbles up to here too. */
  function cancel({ target, defaultPrevented }: Event): void {
    if (target === dialog && !defaultPrevented) close();
  }
</script>

<dialog
  class="panel stack"
  aria-label={title}
  closedby="any"
  style:width="{rem}rem"
  bind:this={dialog}
  oncancel={cancel}
  onclose={close}
>
  <div class="row">
    <h2 class="grow">{title}</h2>
    <IconButton icon="close" label="Close" onclick={close} />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must take the keyboard's focus) -->
  <div class="body stack" tabindex="0">{@render children()}</div>
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 1rem);
    max-height: calc(100dvh - 1rem);
    margin: auto;
    padding: 0.9rem 1rem;
    background-color: #12151d;
    color: inherit;
  }

  dialog::backdrop {
    background: rgb(6 7 12 / 0.6);
  }

  h2 {
    font-size: 1.35rem;
  }

  .body {
    gap: 0.8rem;
    padding: 0.2rem;
    overflow-y: auto;
  }
</style>
