<!-- It has the same colour on every screen, with an initial so that colour is not all. -->
<script lang="ts">
  import type { Person } from "../../server/protocol/index.ts";

  const COLORS = ["#f2c35b", "#8fc1ff", "#8fe388", "#f4a3d3", "#c5adff", "#7fe3d4", "#ffb48a", "#e3e3e3"];

  const { person }: { person: Person } = $props();
</script>

<span aria-hidden="true" style:background={COLORS[(person.id - 1) % COLORS.length]}>
  {[...person.name][0]?.toUpperCase()}
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.45rem;
    height: 1.45rem;
    border: 0.1rem solid var(--night);
    border-radius: 50%;
    color: var(--night);
    font: 700 0.8rem/1 var(--display);
  }
</style>
