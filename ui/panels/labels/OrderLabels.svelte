<!-- Shows who else gave an order: where one has just been given, and where a hero is still heading. -->
<script lang="ts">
  import { distance } from "../../common/geometry.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import { describeOrder } from "../../state/order-descriptions.ts";
  import { presence } from "../../state/presence.svelte.ts";
  import Avatar from "../../widgets/Avatar.svelte";
  import MapLabel from "./MapLabel.svelte";

  const ARRIVED_METERS = 1.5;

  const { characters, objective } = $derived(connection.game);
  const underWay = $derived(
    characters.flatMap(({ characterId, x, y, post, downed }) => {
      const order = presence.room?.orders.findLast(
        (it) => it.characterId === characterId && it.method === "character.move_to",
      );
      const isWalking = !downed && distance(post, { x, y }) > ARRIVED_METERS;
      const isFresh = presence.recentOrders.some(({ id }) => id === order?.id);
      return isWalking && order?.at && order.by.id !== presence.you?.id && !isFresh ? [order] : [];
    }),
  );
</script>

{#each underWay as order (order.id)}
  <MapLabel side="on" at={order.at ?? objective}><Avatar person={presence.authorOf(order)} /></MapLabel>
{/each}
{#each presence.recentOrders as order (order.id)}
  {const person = $derived(presence.authorOf(order))}
  <MapLabel side="above" at={order.at ?? objective}>
    <p class="row">
      <Avatar {person} /><span><b>{person.name}</b> {describeOrder(order, connection.game)}</span>
    </p>
  </MapLabel>
{/each}

<style>
  p {
    position: relative;
    gap: 0.25rem;
    padding: 0.1rem 0.55rem 0.1rem 0.1rem;
    border: 1px solid var(--edge);
    border-radius: 1rem;
    background: var(--panel);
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
