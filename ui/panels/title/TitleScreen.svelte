<!-- The front door, over the player's own village. -->
<script lang="ts">
  import { onMount, tick } from "svelte";
  import { formatNumber } from "../../common/format.ts";
  import { inflate, unionOf } from "../../common/geometry.ts";
  import { isOwned } from "../../common/zones.ts";
  import { focusMap } from "../../input/keyboard-cursor.ts";
  import { bestRuns } from "../../state/best-runs.svelte.ts";
  import { camera } from "../../state/camera.svelte.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import { panels } from "../../state/open-panels.svelte.ts";
  import { setupOf } from "../../state/run-setup.ts";
  import { enterGame } from "../../state/title-screen.ts";
  import Icon from "../../widgets/Icon.svelte";
  import Notices from "../Notices.svelte";
  import BestRuns from "./BestRuns.svelte";
  import MarchingHorde from "./MarchingHorde.svelte";

  /** Where the village shows, in shares of the window. */
  const VILLAGE_AREA = {
    portrait: { x: 0, y: 0.17, width: 1, height: 0.42 },
    landscape: { x: 0.36, y: 0.02, width: 0.54, height: 0.82 },
  };

  const { run, wallPieces, buildings, traps } = $derived(connection.game);
  const isFresh = $derived(
    run.currentWave === 1 &&
      run.waveAttempt === 1 &&
      run.phase === "planning" &&
      wallPieces.length + buildings.length + traps.length === 0,
  );
  const progress = $derived(
    [
      `Wave ${run.currentWave}${run.phase === "combat" && !run.drill ? " is under way" : ""}`,
      setupOf(connection.game).difficulty?.name,
      run.score > 0 && `score ${formatNumber(run.score)}`,
    ]
      .filter(Boolean)
      .join(" · "),
  );
  let firstButton: HTMLButtonElement;

  function frameVillage(): void {
    camera.frameWithin(inflate(unionOf(connection.game.zones.filter(isOwned)), -8), VILLAGE_AREA);
  }

  onMount(() => {
    frameVillage();
    firstButton.focus();
    return () =>
      void tick().then(() => {
        camera.showOwnLand(true);
        if (document.activeElement === document.body) focusMap();
      });
  });
</script>

<svelte:window onresize={frameVillage} />

<div class="title-screen">
  <MarchingHorde />
  <header>
    <Icon name="endgate" />
    <h1>Endgate</h1>
    <p>One village. One gate. A tide of goblins.</p>
  </header>
  <nav aria-label="Title screen">
    <button class="primary" bind:this={firstButton} onclick={enterGame}>
      <span>{isFresh ? "Play" : "Continue"}</span>
      <small>{progress}</small>
    </button>
    <button onclick={() => (panels.dialog = "newRun")}><Icon name="horn" />New run</button>
    <button onclick={() => (panels.dialog = "room")}><Icon name="people" />Play with friends</button>
    <button onclick={() => (panels.dialog = "drills")}><Icon name="drill" />Practice drills</button>
    <a href="lab/" data-tip="Race the game's engines in your own browser"><Icon name="lab" />The lab</a>
    <button onclick={() => (panels.dialog = "settings")}><Icon name="settings" />Settings</button>
    {#if bestRuns().length > 0}
      <button class="snug" onclick={() => (panels.dialog = "bestRuns")}>
        <Icon name="trophy" />Best runs
      </button>
    {/if}
  </nav>
  {#if bestRuns().length > 0}
    <section class="panel stack roomy" aria-labelledby="best-runs">
      <h2 id="best-runs" class="row"><Icon name="trophy" />Your best runs</h2>
      <BestRuns />
    </section>
  {/if}
  <div class="notices"><Notices troubleOnly /></div>
</div>

<style>
  .title-screen {
    position: fixed;
    inset: 0;
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 2rem;
    padding: 1rem 7vw calc(0.6 * var(--horde));
    background:
      linear-gradient(to right, rgb(8 9 18 / 0.94) 12%, rgb(8 9 18 / 0.7) 32%, transparent 56%),
      radial-gradient(60% 75% at 63% 42%, transparent 35%, rgb(14 10 30 / 0.82));
    --horde: 24vh;
  }

  /* The village draws slowly nearer, and back. */
  :global([inert] > #map) {
    transform-origin: 63% 43%;
    animation: drift 40s ease-in-out infinite alternate;
  }

  header,
  nav {
    position: relative;
    display: grid;
    width: 25rem;
    max-width: 100%;
  }

  header {
    justify-items: center;
    color: var(--rune);
    text-align: center;
    --icon: 5.5rem;
  }

  header > :global(svg) {
    filter: drop-shadow(0 0 1rem var(--rune));
  }

  h1 {
    color: var(--gold);
    font-size: 5rem;
    line-height: 1.05;
    text-shadow:
      0 0.04em 0 #6b4310,
      0 0.08em 0.4em var(--night);
    white-space: nowrap;
  }

  header p {
    color: var(--text);
    font-size: 1.25rem;
    text-shadow: 0 0.1rem 0.4rem var(--night);
  }

  nav {
    gap: 0.4rem;
    padding-inline: 2.5rem;
  }

  nav > * {
    display: flex;
    align-items: center;
    justify-content: start;
    gap: 0.7rem;
    min-height: max(2.6rem, var(--target));
    padding-inline: 1rem;
    border: 1px solid var(--edge);
    border-radius: 0.3rem;
    background: var(--panel);
    color: inherit;
    font: 700 1.1rem var(--display);
    text-decoration: none;
  }

  nav :global(svg) {
    color: var(--gold);
  }

  nav > :hover {
    border-color: var(--gold);
  }

  nav > .primary {
    flex-direction: column;
    justify-content: center;
    gap: 0;
    padding-block: 0.5rem;
    background: linear-gradient(#f8d67e, #dc9f35) #e9b851;
    box-shadow: 0 0 1.6rem rgb(242 195 91 / 0.35);
    color: #241603;
    font-size: 1.7rem;
  }

  .primary small {
    color: inherit;
    font-family: "Alegreya Sans", system-ui, sans-serif;
  }

  section {
    position: absolute;
    inset: 1.5rem 1.5rem auto auto;
    width: 22rem;
  }

  .notices {
    position: absolute;
    inset: 0.5rem 0.5rem auto;
    display: grid;
    justify-items: center;
    pointer-events: none;
  }

  @media (orientation: portrait), (max-height: 520px), (max-width: 900px) {
    header {
      --icon: 3.2rem;
    }

    h1 {
      font-size: 3.8rem;
    }

    header p {
      font-size: 1.1rem;
    }

    nav {
      grid-template-columns: 1fr 1fr;
      padding: 0;
    }

    nav > * {
      gap: 0.4rem;
      padding-inline: 0.5rem;
      font-size: 0.9rem;
    }

    .primary {
      grid-column: 1 / -1;
    }
  }

  @media (orientation: landscape) and (max-height: 520px) {
    .title-screen {
      gap: 0.8rem;
      padding: 0.5rem 3vw 1.5rem;
    }
  }

  @media (orientation: portrait) {
    .title-screen {
      align-items: center;
      justify-content: space-between;
      padding: 1.5rem 1rem calc(0.9 * var(--horde));
      background: linear-gradient(rgb(8 9 18 / 0.94) 6%, transparent 30% 48%, rgb(8 9 18 / 0.85) 70%);
      --horde: 15vh;
    }
  }

  @keyframes drift {
    to {
      scale: 1.15;
    }
  }
</style>
