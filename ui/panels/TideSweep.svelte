<!-- Covers the map while the camera sweeps, so that a press skips the sweep and gives no order on moving ground. -->
<script lang="ts">
  import { tideSweep } from "../state/tide-sweep.svelte.ts";
</script>

{#if tideSweep.isSweeping}
  <div
    data-sweep
    role="presentation"
    onclick={tideSweep.skip}
    oncontextmenu={(event) => {
      event.preventDefault();
      tideSweep.skip();
    }}
  >
    <button class="panel">Skip</button>
  </div>
{/if}

<style>
  div {
    position: fixed;
    inset: 0;
    background: linear-gradient(var(--night), transparent 18% 82%, var(--night));
    animation: close-in 0.5s;
  }

  button {
    position: absolute;
    top: 62%;
    left: 50%;
    padding-inline: 1.2rem;
    translate: -50% 0;
  }

  @media (orientation: landscape) and (min-height: 521px) {
    button {
      top: 78%;
    }
  }

  @keyframes close-in {
    from {
      opacity: 0;
    }
  }
</style>
