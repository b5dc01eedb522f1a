<script lang="ts">
  import { comparisonCsv, comparisonMarkdown } from "../../host/tools/compare/documents.ts";
  import type { CompareResult } from "../../host/tools/compare/result.ts";
  import { describeMethod } from "../../host/tools/compare/tables.ts";
  import { toJson } from "../../host/tools/exports.ts";
  import { downloadText } from "../common/download.ts";

  const { result }: { result: CompareResult } = $props();

  const FORMATS = [
    { name: "JSON", file: "compare.json", type: "application/json", write: toJson },
    { name: "CSV", file: "compare.csv", type: "text/csv", write: comparisonCsv },
    { name: "Markdown", file: "compare.md", type: "text/markdown", write: comparisonMarkdown },
  ];
</script>

<section class="panel stack" aria-label="Download the figures">
  <h2>Download the figures</h2>
  <div>
    {#each FORMATS as { name, file, type, write } (name)}
      <button onclick={() => downloadText(file, write(result), type)}>{name}</button>
    {/each}
  </div>
  <small>
    {describeMethod(result)} This browser's clock moves in steps of {result.clockStepMs} ms. The files are those
    that
    <code>endgate compare</code> writes.
  </small>
</section>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 10rem));
    gap: 0.4rem;
  }
</style>
