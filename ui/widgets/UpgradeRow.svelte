<!-- Something that is bought level by level. -->
<script lang="ts">
  import type { Action } from "../../server/protocol/index.ts";
  import ActionButton from "./ActionButton.svelte";
  import LevelDots from "./LevelDots.svelte";

  interface Props {
    name: string;
    description: string;
    detail: string;
    level: number;
    maxLevel: number;
    action: Action;
  }

  const { name, description, detail, level, maxLevel, action }: Props = $props();
</script>

<div class="improvement row">
  <div class="grow">
    <div class="row"><b>{name}</b><LevelDots {level} of={maxLevel} /></div>
    <small>{detail}</small>
  </div>
  <ActionButton {action} tip={description}>
    <span class="unseen">Improve {name}</span>{#if action.price === null}Max{/if}
  </ActionButton>
</div>

<style>
  .improvement {
    position: relative;
    padding-top: 0.3rem;
    border-top: 1px solid var(--raised);
  }

  .improvement > :global(button) {
    min-width: 4rem;
  }
</style>
