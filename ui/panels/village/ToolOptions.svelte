<!-- The choices and the hint for the current tool, and on touch the step that confirms it. -->
<script lang="ts">
  import { pluralize } from "../../common/format.ts";
  import { keyOf } from "../../input/key-bindings.svelte.ts";
  import { connection } from "../../state/connection.svelte.ts";
  import { isLineTool, type Tool } from "../../state/map-ui-state.ts";
  import { toolPreview } from "../../state/previews.svelte.ts";
  import { type Device, selection } from "../../state/selection.svelte.ts";
  import Icon from "../../widgets/Icon.svelte";
  import IconButton from "../../widgets/IconButton.svelte";
  import Price from "../../widgets/Price.svelte";
  import StructurePicker from "./StructurePicker.svelte";

  /** About one wall round the starting land. */
  const LOW_SUPPLY_CELLS = 400;
  const CHOOSE: Record<Device, string> = { mouse: "Click", touch: "Tap", keyboard: "Press Enter on" };
  const TARGETS: Partial<Record<Tool["mode"], string>> = {
    assign: "the place to send your heroes",
    gate: "a wall to make a gate, or a gate to remove it. Only heroes pass through gates",
    tower: "a wall",
    build: "a gold slot",
    zone_buy: "a gold zone to buy it",
  };

  function hintFor(tool: Tool, device: Device): string {
    if (tool.mode === "assign" && device === "mouse")
      return "Click where your heroes should go. A right click does this without the tool.";
    if (tool.mode === "zone_buy" && device === "touch") return "Tap a gold zone to see its price.";
    if (tool.mode === "power")
      return device === "keyboard"
        ? "Aim with the cursor, and press Enter."
        : `${CHOOSE[device]} where to aim.`;
    if (!isLineTool(tool)) return `${CHOOSE[device]} ${TARGETS[tool.mode]}.`;
    const span = tool.shape === "ring" ? "corner to corner" : "end to end";
    if (device === "keyboard") return `Go from ${span}, pressing Enter at both.`;
    const single = tool.mode === "trap" ? `, or ${CHOOSE[device].toLowerCase()} for one` : "";
    return `Drag from ${span}${single}.${device === "touch" ? " Two fingers pan." : ""}`;
  }

  const { tool, device } = $derived(selection);
  const { wallSupply, trapSupply } = $derived(connection.game);
  const trapsLeft = $derived(tool.mode === "trap" ? trapSupply[tool.kind] : undefined);
  const confirming = $derived(device === "touch" && selection.toolCommand !== null);
  /** Nothing is confirmed until its own price is on the button. */
  const preview = $derived(
    toolPreview.answer?.commandJson === JSON.stringify(selection.toolCommand?.command)
      ? toolPreview.answer?.preview
      : undefined,
  );
</script>

{#if tool.mode !== "select"}
  <section class="panel stack" aria-label="Tool in hand">
    {#if tool.mode === "tower" || tool.mode === "trap" || (tool.mode === "build" && tool.movingId === undefined)}
      <StructurePicker mode={tool.mode} chosen={tool.kind} />
      {#if trapsLeft !== undefined}<p>Your land supplies <b>{trapsLeft} more</b>.</p>{/if}
    {:else if selection.aimingHero?.power}
      {const { name, description } = $derived(selection.aimingHero.power)}
      <p><b>{name}.</b> {description}</p>
    {:else if tool.mode === "wall" && wallSupply && wallSupply.cellsLeft < LOW_SUPPLY_CELLS}
      <p>
        Your land supplies <b>{pluralize(wallSupply.cellsLeft, "more metre")}</b> of wall. Beyond that, each
        costs <Price energy={wallSupply.surcharge} /> extra.
      </p>
    {/if}
    <div class="row">
      {#if isLineTool(tool) && !confirming}
        {#each [["line", "Line"], ["ring", "Ring"]] as const as [shape, name] (shape)}
          <button aria-pressed={tool.shape === shape} onclick={() => selection.setTool({ ...tool, shape })}>
            {name}
          </button>
        {/each}
        {#if tool.mode === "wall"}
          <button class="snug" onclick={() => selection.enterMode("gate")}>Gate</button>
        {/if}
      {:else if tool.mode === "build" && tool.movingId === undefined}
        <IconButton
          icon="redo"
          label="Rotate"
          key={keyOf("rotate")}
          data-repeats
          onclick={() => selection.rotate()}
        />
      {/if}
      {#if confirming}
        <button
          class="primary grow"
          aria-disabled={!preview?.ok}
          onclick={() => preview && selection.commit()}
        >
          <Icon name="check" />{selection.toolCommand?.removesGate
            ? "Remove gate"
            : "Confirm"}{#if preview?.price}<Price energy={preview.price} />{/if}
        </button>
        <button onclick={() => selection.setTool(tool)}>Cancel</button>
      {:else}
        <p class="grow">
          {hintFor(tool, device)}
        </p>
        <button data-tip="Put the tool down (Esc)" onclick={() => selection.enterMode("select")}>Done</button>
      {/if}
    </div>
  </section>
{/if}

<style>
  section {
    max-width: 36rem;
    padding: 0.4rem 0.5rem;
  }

  p {
    padding-inline: 0.3rem;
  }

  b {
    color: var(--rune);
  }

  @media (orientation: portrait) {
    section {
      max-width: none;
    }
  }
</style>
