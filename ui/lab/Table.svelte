<script lang="ts">
  import type { TableRow } from "../../host/tools/format.ts";

  const { caption, rows }: { caption: string; rows: TableRow[] } = $props();

  /** The heading above the table gives the size. */
  const headings = $derived(Object.keys(rows[0] ?? {}).filter((heading) => heading !== "bodies"));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (A keyboard can scroll only what it can reach.) -->
<div role="group" aria-label={caption} tabindex="0">
  <table>
    <caption><small>{caption}</small></caption>
    <thead>
      <tr>
        {#each headings as heading (heading)}<th scope="col"><small>{heading}</small></th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row (row)}
        <tr>
          {#each headings as heading (heading)}<td>{row[heading]}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    overflow-x: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    white-space: nowrap;
  }

  th,
  td {
    padding: 0.2rem 0.35rem;
    border-bottom: 1px solid var(--raised);
    text-align: right;
  }

  caption,
  tr > :first-child {
    padding-left: 0;
    text-align: left;
  }
</style>
