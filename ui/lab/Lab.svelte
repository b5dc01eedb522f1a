<script lang="ts">
  import { lastRoomAddress } from "../state/room/access-keys.ts";
  import { DEFAULT_PLAN } from "../../host/tools/compare/plan.ts";
  import { describeComparison } from "../../host/tools/compare/tables.ts";
  import { formatCount } from "../../host/tools/format.ts";
  import Chart from "./Chart.svelte";
  import { ComparisonRunner } from "./comparison-runner.svelte.ts";
  import Downloads from "./Downloads.svelte";
  import Result from "./Result.svelte";
  import EngineSpeeds from "./EngineSpeeds.svelte";
  import { threadChoices, whyNoThreads } from "./threads.ts";

  /** Those of `endgate compare` are chosen at first. The last is for a fast machine. */
  const SIZES = [...DEFAULT_PLAN.bodies, 500_000];
  const THREADS = threadChoices();
  const NO_THREADS = whyNoThreads();

  const runner = new ComparisonRunner();
  let bodies = $state.raw(DEFAULT_PLAN.bodies);
  let tickThreads = $state(Math.max(...THREADS));

  const isRunning = $derived(runner.status === "running");
  const final = $derived(runner.status === "done" ? runner.result?.sizes.at(-1) : undefined);
  const latest = $derived(runner.samples.at(-1));
  const status = $derived(
    {
      idle: "Choose the hordes and start. Keep this tab in front while it runs.",
      running: latest ? `Racing with ${formatCount(latest.bodies)} goblins…` : "Warming up the engines…",
      stopped: "Stopped.",
      done: "Finished.",
      failed: runner.failure,
    }[runner.status],
  );

  function toggle(size: number): void {
    bodies = SIZES.filter((it) => bodies.includes(it) !== (it === size));
  }
</script>

<header>
  <a href={lastRoomAddress()}>← Back to the game</a>
  <h1>The Endgate lab</h1>
  <p>One siege, three engines, your own machine. How much faster is WebAssembly than JavaScript, and why?</p>
</header>

<main>
  <section class="panel stack" aria-label="The race">
    <div class="controls">
      <div class="sizes" role="group" aria-label="Goblins in the horde">
        {#each SIZES as size (size)}
          <button aria-pressed={bodies.includes(size)} onclick={() => toggle(size)}>
            {formatCount(size)}
          </button>
        {/each}
      </div>
      {#if !NO_THREADS}
        <div class="threads" role="group" aria-label="Threads for a tick">
          {#each THREADS as threads (threads)}
            <button aria-pressed={threads === tickThreads} onclick={() => (tickThreads = threads)}>
              {threads}
              {threads === 1 ? "thread" : "threads"}
            </button>
          {/each}
        </div>
      {/if}
      <button
        class="primary"
        disabled={!isRunning && bodies.length === 0}
        onclick={() => (isRunning ? runner.stop() : runner.start(bodies, tickThreads))}
      >
        {isRunning ? "Stop" : "Start the race"}
      </button>
    </div>
    {#if NO_THREADS}<small>The race is on one thread. {NO_THREADS}</small>{/if}
    <p role="status" class={runner.status}>
      {status}
      {#if final}<span class="unseen">{describeComparison(final)}</span>{/if}
    </p>
    <EngineSpeeds
      samples={runner.samples}
      tickThreads={runner.status === "idle" ? tickThreads : runner.tickThreads}
      {final}
    />
    <Chart samples={runner.samples} />
    <small>
      Milliseconds a tick{latest ? ` with ${formatCount(latest.bodies)} goblins` : ""}, over {DEFAULT_PLAN.runs}
      runs of {DEFAULT_PLAN.ticks} ticks. Lower is faster, and real time is 50.
    </small>
  </section>

  {#if runner.result}
    {#each runner.result.sizes.toReversed() as comparison (comparison.bodies)}
      <Result {comparison} />
    {/each}
    <Downloads result={runner.result} />
  {/if}
</main>

<footer class="stack">
  <small>
    The game's core is one source, built three ways: as WebAssembly with SIMD, as plain WebAssembly, and as
    JavaScript. Each defends a walled village against a horde whose dead are replaced. They warm up first,
    then take short turns in a Web Worker. With threads, Wasm with SIMD also runs a second time, and shares
    each tick among them. A range after a ratio is its 95% confidence interval. Nothing is sent anywhere.
  </small>
  <small>{navigator.hardwareConcurrency} logical cores · {navigator.userAgent}</small>
</footer>

<style>
  a {
    display: inline-block;
    line-height: var(--target);
    text-decoration: none;
  }

  h1 {
    margin-bottom: 0.3rem;
    font-size: clamp(1.7rem, 5vw, 2.6rem);
  }

  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    margin: 1rem 0;
  }

  .controls,
  .sizes,
  .threads {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }

  .sizes {
    flex: 3 1 18rem;
  }

  .threads {
    flex: 1 1 auto;
  }

  .sizes button,
  .threads button {
    flex: 1;
    padding-inline: 0.3rem;
  }

  .primary {
    flex: 1 1 10rem;
  }

  .failed {
    color: var(--bad);
  }
</style>
