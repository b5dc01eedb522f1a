<!-- Signs the orders of others on the map: where one has just been given, and where a hero is still heading. -->
<script lang="ts">
  import Label from "../map/Label.svelte";
  import { link } from "../state/link.svelte.ts";
  import { company } from "./company.svelte.ts";
  import { deedOf } from "./deeds.ts";
  import Token from "./Token.svelte";

  const ARRIVED_METERS = 1.5;

  const { characters, objective } = $derived(link.game);
  const underWay = $derived(
    characters.flatMap(({ characterId, x, y, post, downed }) => {
      const order = company.room?.orders.findLast((it) => it.characterId === characterId);
      const isWalking = !downed && Math.hypot(post.x - x, post.y - y) > ARRIVED_METERS;
      const isFresh = company.fresh.some(({ id }) => id === order?.id);
      return isWalking && order?.at && order.by.id !== company.you?.id && !isFresh ? [order] : [];
    }),
  );
</script>

<div class="tags">
  {#each underWay as order (order.id)}
    <Label at={order.at ?? objective}><Token person={company.authorOf(order)} /></Label>
  {/each}
  {#each company.fresh as order (order.id)}
    {const person = $derived(company.authorOf(order))}
    <Label at={order.at ?? objective}>
      <p class="row"><Token {person} /><span><b>{person.name}</b> {deedOf(order, link.game)}</span></p>
    </Label>
  {/each}
</div>

<style>
  .tags {
    position: fixed;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }

  p {
    position: relative;
    gap: 0.25rem;
    padding: 0.1rem 0.55rem 0.1rem 0.1rem;
    border: 1px solid var(--edge);
    border-radius: 1rem;
    background: var(--panel);
    translate: 0 calc(-50% - 0.6rem);
  }

  p::after {
    content: "";
    position: absolute;
    inset: 100% calc(50% - 0.35rem) auto;
    height: 0.5rem;
    background: var(--text);
    clip-path: polygon(0 0, 100% 0, 50% 100%);
  }
</style>
