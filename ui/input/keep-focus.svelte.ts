import { untrack } from "svelte";
import type { Structure } from "../state/map-ui-state.ts";
import { selection } from "../state/selection.svelte.ts";
import { centerOf } from "../common/geometry.ts";
import { focusMap, putCursor } from "./keyboard-cursor.ts";

/**
 * A structure that is salvaged takes its inspector with it, and so the keyboard's focus. The focus then goes to the
 * map, with the cursor where the structure stood. It lasts as long as the calling component.
 */
export function keepFocusNearSelection(): void {
  let last: Structure | null = null;
  $effect(() => {
    const gone = selection.structure ? null : last;
    last = selection.structure;
    if (!gone || document.activeElement !== document.body) return;
    untrack(() => putCursor("width" in gone ? centerOf(gone) : gone));
    focusMap();
  });
}
