<script lang="ts">
  import type { CharacterLook } from "../../server/protocol/index.ts";
  import { heroPainting } from "../art/heroes.ts";
  import Picture from "./Picture.svelte";

  const { look, rem }: { look: CharacterLook; rem: number } = $props();
  // A hero's row is new on every step, but these two are not, so the picture is painted once.
  const { emblem, color } = $derived(look);
  const painting = $derived(heroPainting({ emblem, color }));
</script>

<Picture {painting} {rem} />
